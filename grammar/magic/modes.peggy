// "Choose one —", and other lists of modes.

Modal
  = "choose " count:ModeCount how:ModeRule? ("- " / ". " / ": ")? options:(Mode+ / RunOnModes) { return b.modal(count, options, how); }
  / "tiered " options:TieredMode+ { return b.modal([1, 1], options); }
  / "spree " options:PricedMode+ { return b.modal([1, null], options); }

ModeRule
  = "that hasn't been chosen " turn:"this turn "? { return b.modeRule({ fresh: turn ? 'turn' : 'object' }); }
  / ". you may choose the same mode more than once " { return b.modeRule({ repeats: true }); }
  / ". if " test:Condition ", " may:"you may "? "choose " count:("both " { return [2, 2]; } / ModeCount) "instead "
    { return b.modesInstead(test, may ? [1, count[1]] : count); }

TieredMode = "• " ModeName @(costs:Costs "- " steps:Sentences { return [range(), steps, costs]; })

ModeCount
  = "one or both " { return [1, 2]; }
  / "one or more " { return [1, null]; }
  / "up to " most:Number { return [0, most]; }
  / "any number " { return [0, null]; }
  / count:Number { return [count, count]; }

// As modes were printed before there were bullets.
RunOnModes = @(sentence:RangedSentence { return [range(), b.sentences([sentence])]; })|2..6, ("; " "or "?)| End

Mode = "• " @(ModeName? steps:Sentences { return [range(), steps]; })
ModeName = (!("- " / ". " / "• " / ": ") Word)|1..5| "- "
PricedMode = "+ " costs:Costs "- " steps:Sentences { return [range(), steps, costs]; }
