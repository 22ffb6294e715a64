// Instructions that bend the turn or the stack, or leave something to a die.

TurnVerb
  = "change the target of " what:Object to:("to " @Definite)? { return b.retarget(what, 'change', to); }
  / "change a target of " what:Object "to " to:Definite { return b.retarget(what, 'change', to); }
  / "choose new targets for " what:(TargetObject / !("the copy " / "the copies " / "that copy ") @Definite) { return b.retarget(what, 'choose', null); }
  / "skip" S ("your " / "their ") "next " next:Skipped { return b.skip(next); }
  / "roll" S "a " sides:Die { return b.roll(sides); }
  / "end the turn " { return b.endTurn(); }

Skipped
  = "turn " { return 'turn'; }
  / "untap step " { return 'untap'; }
  / "draw step " { return 'draw step'; }
  / "combat phase " !"this turn " { return 'beginning of combat'; }

Die
  = "d " @Digits
  / sides:$[a-z]+ "-sided die " &{ return words.NUMBERS.has(sides); } { return words.NUMBERS.get(sides); }

DieResults = least:Number most:("-" " "? @Number / "+ " { return Infinity; })? "| " { return [least, most ?? least]; }
