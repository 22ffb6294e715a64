// Tokens, and the shapes that permanents take on.

Tokens
  = earlier:(A? !"token " @Noun "token "?)|1..4, ", "| ", "? "or " A? last:Noun "token " { return b.eitherToken([...earlier, last].map(({ word }) => word)); }
  / steps:Token|1..4, And| { return b.created(steps); }

Token
  = "a number of " before:Tapped? made:TokenKind after:Arriving? amount:EqualTo { return b.create(amount, before, made, after, null); }
  / count:Count before:Tapped? made:TokenKind after:Arriving? each:ForEach? { return b.create(count, before, made, after, each); }
  / count:Count &Size shape:Shape given:("with " @Granted)? &End { return b.create(count, null, b.token(shape, given, null), null, null); }
  / count:Count "of those tokens " { return b.createSame(count); }
  / made:NamedToken { return b.create(1, null, made, null, null); }

TokenKind
  = name:$(!"role " Word)|1..2| "role token" S { return b.role(name); }
  / "token" S ("that " ("'s a copy " / "is a copy " / "are copies ") / "copy ") "of " of:Object except:Except?
    { return b.tokenCopy(of, except); }
  / shape:Shape "token" S That colors:Colors { return b.token(b.reshaped(shape, 'colors', colors), null, null); }
  / shape:Shape "token " (". its " / "with ") "power " "is "? power:EqualTo "and " "its "? "toughness " "is "? toughness:EqualTo
    { return b.token(b.reshaped(shape, 'size', [power, toughness]), null, null); }
  / shape:Shape "token" S before:("named " @Name)? given:("with " @Granted)? after:("named " @Name)?
    { return b.token(shape, given, before ?? after); }
  / kinds:(@Noun)|1..2| !Noun &{ return options.lexicon.token(kinds.map(({ word }) => word).join(' ')); }
    { return b.token(b.shape(null, null, null, kinds.map(({ word }) => word)), null, null); }

// What a token's definition says that it is.
TokenShape = @Shape ("token" S)? @("with " @Granted)? ". "?

Except = ", "? "except " "that "? parts:Exception|1..5, And| { return b.exceptions(parts); }

Exception
  = ("its " / "his " / "her ") "name is ~ " { return b.keepsName(); }
  / Copy ("'s " / "is ") "legendary " ("in addition to its other types ")? !Shape { return { legendary: true }; }
  / Copy? ("isn't " / "aren't " / "'s not " / "is not ") "legendary " ("if " ("it " / ("the " / "that ") Noun) ("is " / "'s ") "legendary ")?
    { return { notLegendary: true }; }
  / Copy "enters with " kinds:CounterList OnIt only:("if it 's " A @Description)? { return b.copyEnters(b.entersWith(kinds, null), only); }
  / Copy? ("has " / "have ") "no mana cost " { return { noManaCost: true }; }
  / (Copy? ("has " / "have "))? "this ability " { return { thisAbility: true }; }
  / Copy? ("has " / "have ") abilities:Granted { return b.copyHas(abilities); }
  / (Copy ("'s " / "is " / "are ") / "they're ") @(
      A? shape:Shape "in addition to " ("its " / "their " / "his " / "her ") "other " "creature "? "types " { return b.copyIs(shape); }
    / A shape:Shape { return b.copyBecomes(shape); }
    / size:Size !Shape { return b.copyIs(b.shape(null, size, null, [])); }
    / colors:Colors !Noun { return b.copyIs(b.shape(null, null, colors, [])); })

Copy = "it " / "they " / "the token " / "the tokens " / "the copy " / "he " / "she "

NamedToken = name:Name ", " A shape:Shape "token " given:("with " @Granted)? { return b.token(shape, given, name); }

Arriving = ("and "? That)? @Tapped / That "attacking " &End { return b.arrivesAttacking(); } / Attached / WithCounters

That = "that " ("'s " / "is " / "are ")

Shape
  = supertype:(@("legendary" / "snow") " ")? size:Size? colors:Colors? kinds:ShapeWord+ { return b.shape(supertype, size, colors, kinds); }

// A designer may invent a creature type here, where nothing else could stand.
ShapeWord
  = !("token" S) noun:Noun &{ return noun.role !== 'head' && noun.word !== 'permanent' && noun.word !== 'outlaw'; } { return noun.word; }
  / @"legendary" " "
  / !Adjective !Noun word:Invented &((!("token" S) Noun)|0..3| "token" S) { return b.invented(word); }

Invented "noun" = [a-z]|3..| " " { return range(); }
