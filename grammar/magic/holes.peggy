// What is kept of a sentence that does not parse.

// With `options.holes`, any words up to a full stop stand for a sentence.
Hole = &{ return options.holes; } (QuotedAnything / !(". " / "• ") Word)+ ". "? { return [range(), null]; } // > the moon waxes .
QuotedAnything = '" ' (!'" ' Word)* '" ' // > " the moon waxes . "

// The targets among words that are otherwise unread. One counts only where its description has plainly ended.
Aims = found:(Aim / Word { return null; })* { return found.filter(Boolean); } // > wax target creature .
Aim = what:(TargetObject / &(TargetQuantity? "target ") @Holder) &AfterAim { return [range(), what]; } // > target creature
AfterAim
  = ". " / !. / ", then " / ", where " / "to " / "into " / "onto " / "until " / "can't " / "'s " / "control" S / ThirdPerson / Stranger // >  // > control
Stranger = word:Word &{ return !isRulesEnglish(word); } // > moonwell
