// "Choose one —", and other lists of modes.

Modal
  = "choose " count:ModeCount how:ModeRule? ("- " / ". " / ": ")? options:(Mode+ / RunOnModes) { return b.modal(count, options, how); } // > choose one - • draw a card
  / "tiered " options:TieredMode+ { return b.modal([1, 1], options); } // > tiered • a - {2} - draw a card .
  / "spree " options:PricedMode+ { return b.modal([1, null], options); } // > spree + {2} - draw a card

ModeRule
  = "that hasn't been chosen " turn:"this turn "? { return b.modeRule({ fresh: turn ? 'turn' : 'object' }); } // > that hasn't been chosen
  / ". you may choose the same mode more than once " { return b.modeRule({ repeats: true }); }
  / ". if " test:Condition ", " may:"you may "? "choose " count:("both " { return [2, 2]; } / ModeCount) "instead "
    { return b.modesInstead(test, may ? [1, count[1]] : count); } // > . if ~ was kicked , choose both instead

TieredMode = "• " ModeName @(costs:Costs "- " steps:Sentences { return [range(), steps, costs]; }) // > • wax - {2} - draw a card .

ModeCount
  = "one or both " { return [1, 2]; }
  / "one or more " { return [1, null]; }
  / "up to " most:Number { return [0, most]; } // > up to one
  / "any number " { return [0, null]; }
  / count:Number { return [count, count]; }

// As modes were printed before there were bullets.
RunOnModes = @(sentence:RangedSentence { return [range(), b.sentences([sentence])]; })|2..6, ("; " "or "?)| End // > draw a card ; draw a card

Mode = "• " @(ModeName? steps:Sentences { return [range(), steps]; }) // > • draw a card
ModeName = (!("- " / ". " / "• " / ": ") Word)|1..5| "- " // > wax -
PricedMode = "+ " costs:Costs "- " steps:Sentences { return [range(), steps, costs]; } // > + {2} - draw a card
