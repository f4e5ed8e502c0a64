### The words of hoofprint's pictures, in Fluent's syntax: https://projectfluent.org/fluent/guide/
###
### This German was translated by a model. Corrections are welcome.
###
### Translate what follows each =, and keep the names of messages and of $variables. A message may
### use the variables that it has here, and any that the comment above it or its group names.
###
### An attribute, such as .plural, is a form of its message. Where a message is given as a variable,
### a hyphen picks a form: $piece-plural. Add the forms that your grammar needs, such as .gender or
### .dative, and drop those that it does not. A form that is lacking is the message itself.
### A count picks a plural, and has the form -word. CAPITAL() gives a capital first letter.
### Some spaces are no-break spaces, which keep a number on the line of its word.

## The language and its numbers. A square's number is a name, so its digits are never grouped.

# Set this first: a BCP 47 tag such as fr or pt-BR. It decides the plural rules, and is declared
# in each PDF, SVG and page.
language-tag = de
# For a space, write { " " }.
number-separator = .
number-decimal-point = ,
# The lengths of the groups of digits, from the right. The last one repeats.
number-groups = 3
# A number with fewer digits is not grouped.
number-least-grouped = 4
number-percent = { $percent } %
# $number times 10 to the $power, in about four characters.
number-rounded = { $power ->
    [3] { $number }k
    [6] { $number }M
    [9] { $number }G
    [12] { $number }T
    [15] { $number }P
    [18] { $number }E
   *[0] { $number }
}
number-word = { $count ->
    [1] eins
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
   *[other] { $count }
}

## Lists. $first is all that comes before $next.

list-comma = { $first }, { $next }
list-and = { $first } und { $next }
list-or = { $first } oder { $next }
list-then = { $first }, dann { $next }
list-semicolon = { $first }; { $next }
list-hyphen = { $first }-{ $next }
list-sentences = { $first } { $next }

## Amounts that stand by themselves, as on a scale bar

count-moves = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
count-squares = { $count ->
    [one] { $count } Feld
   *[other] { $count } Felder
}
count-starts = { $count ->
    [one] { $count } Startfeld
   *[other] { $count } Startfelder
}
count-steps = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
count-visits = { $count ->
    [one] { $count } Besuch
   *[other] { $count } Besuche
}
count-walks = { $count ->
    [one] { $count } Weg
   *[other] { $count } Wege
}
count-pieces = { $count } { $piece-plural }

## Pieces

piece-knight = Springer
    .gender = m
    .genitive = Springers
piece-king = König
    .gender = m
    .plural = Könige
    .genitive = Königs
piece-queen = Dame
    .gender = f
    .plural = Damen
piece-rook = Turm
    .gender = m
    .plural = Türme
    .genitive = Turms
piece-bishop = Läufer
    .gender = m
    .genitive = Läufers
piece-wazir = Wesir
    .gender = m
    .plural = Wesire
    .genitive = Wesirs
piece-ferz = Fers
    .gender = m
    .plural = Ferse
piece-dabbaba = Dabbaba
    .gender = m
    .plural = Dabbabas
    .genitive = Dabbabas
piece-alfil = Alfil
    .gender = m
    .plural = Alfile
    .genitive = Alfils
piece-threeleaper = Dromedar
    .gender = n
    .plural = Dromedare
    .genitive = Dromedars
piece-camel = Kamel
    .gender = n
    .plural = Kamele
    .genitive = Kamels
piece-zebra = Zebra
    .gender = n
    .plural = Zebras
    .genitive = Zebras
piece-tripper = (3,3)-Springer
    .gender = m
    .genitive = (3,3)-Springers
piece-giraffe = Giraffe
    .gender = f
    .plural = Giraffen
piece-stag = Hirsch
    .gender = m
    .plural = Hirsche
    .genitive = Hirschs
piece-antelope = Antilope
    .gender = f
    .plural = Antilopen
piece-flamingo = Flamingo
    .gender = m
    .plural = Flamingos
    .genitive = Flamingos
piece-gnu = Gnu
    .gender = n
    .plural = Gnus
    .genitive = Gnus
piece-bison = Bison
    .gender = m
    .plural = Bisons
    .genitive = Bisons
piece-nightrider = Nachtreiter
    .gender = m
    .genitive = Nachtreiters
piece-anywhere = Freispringer
    .gender = m
    .genitive = Freispringers
piece-ferz-knight = Priester
    .gender = m
    .genitive = Priesters
piece-dabbaba-knight = Zimmermann
    .gender = m
    .plural = Zimmerleute
    .genitive = Zimmermanns
piece-dabbaba-ferz-knight = Zibetkatze
    .gender = f
    .plural = Zibetkatzen
piece-ferz-knight-alfil = Leopard
    .gender = m
    .plural = Leoparden
    .genitive = Leoparden
piece-dabbaba-knight-alfil = Eichhörnchen
    .gender = n
    .genitive = Eichhörnchens
piece-dabbaba-ferz-knight-alfil = Spinne
    .gender = f
    .plural = Spinnen
piece-any = Figur
    .gender = f
    .plural = Figuren
piece-any-leaper = Springfigur
    .gender = f
    .plural = Springfiguren
piece-path = Pfad
    .gender = m
    .plural = Pfade
    .genitive = Pfads
# $leap is two lengths, such as 1,7. $first is the first of them, and $digit its first digit.
piece-leaper = ({ $leap })-Springer
    .gender = m
    .genitive = ({ $leap })-Springers
# $parts are the pieces that it combines, and $first is the first of them.
piece-compound = { $parts }-Figur
    .gender = f
    .plural = { $parts }-Figuren
piece-spelled = ({ $moves })-Figur
    .gender = f
    .plural = ({ $moves })-Figuren

## A $piece with its article. Only German has these, and its other messages refer to them.

de-the = { $piece-gender ->
    [f] die { $piece }
    [n] das { $piece }
   *[m] der { $piece }
}
de-of-the = { $piece-gender ->
    [f] der { $piece-genitive }
   *[m] des { $piece-genitive }
}
de-a = { $piece-gender ->
    [f] eine { $piece }
   *[m] ein { $piece }
}
de-each = { $piece-gender ->
    [f] jede { $piece }
    [n] jedes { $piece }
   *[m] jeder { $piece }
}
de-pronoun = { $piece-gender ->
    [f] sie
    [n] es
   *[m] er
}

## Who moves

who-the = { de-the }
    .pronoun = { de-pronoun }
who-each = { de-each }
    .pronoun = { de-pronoun }
who-each-in-turn = { de-each }
    .pronoun = { de-pronoun }
    .turns = yes
who-walker = { $piece } { $number }
# The $piece that the story is about.
who-it = { de-pronoun }

## The players of a placement. They have numbers where a theme gives them other colours.

player-black = Schwarz
player-red = Rot
player-blue = Blau
player-yellow = Gelb
player-green = Grün
player-teal = Türkis
player-orange = Orange
player-pink = Rosa
player-numbered = Spieler { $number }
army = { $piece-plural } von { $player }
army-alone = { $piece-plural }

## Boards

board-spiral = Quadratspirale
    .described = eine Quadratspirale
    .on = auf der Quadratspirale
board-diagonal = diagonal nummeriertes Brett
    .described = entlang seiner Diagonalen nummeriert
    .on = auf dem diagonal nummerierten Brett
board-diamond = Rautenspirale
    .described = eine Rautenspirale
    .on = auf der Rautenspirale
board-half-plane = Halbebene
    .described = eine Halbebene, in Bögen nummeriert
    .on = auf der Halbebene
board-quadrant = Quadrant in L-förmigen Schalen
    .described = ein Quadrant, in L-förmigen Schalen nummeriert
    .on = auf dem Quadranten in L-förmigen Schalen
board-hex = Sechseckspirale
    .described = eine Sechseckspirale
    .on = auf der Sechseckspirale
board-snake = Quadrant in Schlangenlinien
    .described = ein Quadrant, in Schlangenlinien nummeriert
    .on = auf dem Quadranten in Schlangenlinien
board-hilbert = Hilbert-Kurve
    .described = ein Quadrant, entlang der Hilbert-Kurve nummeriert
    .on = auf der Hilbert-Kurve
board-from-zero = { $board } ab 0

## Titles of walks, each of $count of one $piece

title-trapped = { $count ->
    [1] { $steps ->
        [one] { CAPITAL(de-a) }, gefangen nach { $steps } Zug
       *[other] { CAPITAL(de-a) }, gefangen nach { $steps } Zügen
    }
   *[other] { $steps ->
        [one] { $count } { $piece-plural }, gefangen nach { $steps } Zug
       *[other] { $count } { $piece-plural }, gefangen nach { $steps } Zügen
    }
}
title-still-moving = { $count ->
    [1] { $steps ->
        [one] { CAPITAL(de-a) }, nach { $steps } Zug noch unterwegs
       *[other] { CAPITAL(de-a) }, nach { $steps } Zügen noch unterwegs
    }
   *[other] { $steps ->
        [one] { $count } { $piece-plural }, nach { $steps } Zug noch unterwegs
       *[other] { $count } { $piece-plural }, nach { $steps } Zügen noch unterwegs
    }
}
title-repeating = { $period ->
    [one] { $title }, immer mit demselben Zug
   *[other] { $title }, mit Periode { $period }
}
title-sets-out = { $count ->
    [1] { CAPITAL(de-a) } startet auf { $start }
   *[other] { $count } { $piece-plural } starten auf { $start }
}
title-trapped-from = { $steps ->
    [one] Ab { $start }: nach { $steps } Zug gefangen auf { $square }
   *[other] Ab { $start }: nach { $steps } Zügen gefangen auf { $square }
}
title-all-trapped-from = { $steps ->
    [one] Ab { $start }: alle { $count } nach { $steps } Zug gefangen
   *[other] Ab { $start }: alle { $count } nach { $steps } Zügen gefangen
}
title-still-moving-from = { $steps ->
    [one] Ab { $start }: nach { $steps } Zug noch unterwegs
   *[other] Ab { $start }: nach { $steps } Zügen noch unterwegs
}
title-some-moving = { $steps ->
    [one] { $count } { $piece-plural }, { $moving } davon nach { $steps } Zug noch unterwegs
   *[other] { $count } { $piece-plural }, { $moving } davon nach { $steps } Zügen noch unterwegs
}
title-some-moving-from = { $steps ->
    [one] Ab { $start }: { $moving } von { $count } nach { $steps } Zug noch unterwegs
   *[other] Ab { $start }: { $moving } von { $count } nach { $steps } Zügen noch unterwegs
}

## Other titles

title-path = { $steps ->
    [one] Ein Pfad aus { $steps } Zug
   *[other] Ein Pfad aus { $steps } Zügen
}
title-distances = Wie viele Züge braucht { de-the }?
title-route = { $moves ->
    [one] Von { $start } nach { $goal } in { $moves } Zug { de-of-the }
   *[other] Von { $start } nach { $goal } in { $moves } Zügen { de-of-the }
}
title-route-question = Von { $start } nach { $goal }: Wie viele Züge braucht { de-the }?
title-sweep-end = Wo { $who } endet: { $walks }
title-sweep-length = Wie lange { $who } durchhält: { $walks }
title-sweep-largest = Wie weit { $who } kommt: { $walks }
title-sweep-period = Mit welcher Periode { $who } zieht: { $walks }
title-range-of-ends = { $walks } Wege enden auf Feldern von { $low } bis { $high }
title-range-of-steps = { $walks } Wege enden nach { $low } bis { $high } Zügen
title-range-of-squares = { $walks } Wege enden nach { $low } bis { $high } Feldern
title-range-of-largest = Die höchsten Felder von { $walks } Wegen reichen von { $low } bis { $high }
title-range-of-periods = { $walks } Wege wiederholen sich, mit Perioden von { $low } bis { $high } Zügen
title-full-board = Ein Brett voller { $piece-plural }
title-peaceful-army = { CAPITAL($piece-plural) }, die einander nie angreifen
title-armies-of = { CAPITAL($count-word) } Heere, lauter { $piece-plural }
title-two-armies = { CAPITAL($first-plural) } gegen { $second-plural }
title-three-armies = { CAPITAL($pieces-plural) }
title-armies = { CAPITAL($count-word) } Heere
title-army = Wo die { $piece-plural } von { $player } stehen
title-empty = Die Felder, die leer bleiben
title-numbering = So ist das Brett nummeriert
title-sequence = Eine Folge { $board-on }
title-test = Wo gilt: { $test }
title-formula = { $formula } { $board-on }
title-value = Ein Wert { $board-on }
title-grundy = Die Grundy-Werte { de-of-the }
title-field = { CAPITAL($quantity) } je Feld
title-pieces = { CAPITAL($pieces) }
title-walks-of = { CAPITAL($count-word) } Wege { de-of-the }
title-walks = { CAPITAL($count-word) } Wege im Vergleich
title-boards = { CAPITAL($count-word) } Bretter im Vergleich
# How a race ends. $who is a list of $count walks, each "the zebra" or a who-walk.
verdict-longest = { $count ->
    [1] { $steps ->
        [one] { CAPITAL($who) } hält am längsten durch: { $steps } Zug
       *[other] { CAPITAL($who) } hält am längsten durch: { $steps } Züge
    }
   *[other] { $steps ->
        [one] { CAPITAL($who) } halten am längsten durch: { $steps } Zug
       *[other] { CAPITAL($who) } halten am längsten durch: { $steps } Züge
    }
}
verdict-still-moving = { $count ->
    [1] Nur { $who } ist noch unterwegs
   *[other] { CAPITAL($who) } sind noch unterwegs
}
verdict-all-alike = Alle halten gleich lange durch
verdict-all-moving = Alle sind noch unterwegs
who-walk = Weg { $letter }

## Captions

credit = { $entries } von { $authors }.
credit-after = { $authors }, nach { $others }
caption-board = Das Brett ist { $board-described }.
caption-board-from-zero = Das Brett ist { $board-described }, gezählt ab 0.
caption-one-rule-of-many = Jeder Weg hat seine eigene Regel, und dies ist die für „{ $values }“. { $rule }
caption-compound = { CAPITAL(de-the) } vereint die Züge von { $parts }.
caption-compound-part = { $piece }
caption-meanings = Dabei gilt: { $meanings }.
caption-trace = Die Züge stammen aus einer Datei.
caption-trace-of-piece = Die Züge { de-of-the } stammen aus einer Datei.
caption-cells-show-values = Die Felder zeigen Werte, nicht ihre Nummern.
caption-first-steps = { $steps ->
    [one] Das Bild zeigt den ersten Zug.
   *[other] Das Bild zeigt die ersten { $steps } Züge.
}
caption-steps = Das Bild zeigt die Züge { $first } bis { $last }.
caption-repeats = { $period ->
    [one] Ab Zug { $since }, und so weit der Weg verfolgt wurde, folgt immer derselbe Zug, um { $drift }.
   *[other] Ab Zug { $since }, und so weit der Weg verfolgt wurde, kehren dieselben { $period } Züge immer wieder, und jede Runde verschiebt ihn um { $drift }.
}
caption-circles = Ab Zug { $since }, und so weit der Weg verfolgt wurde, läuft er immer dieselbe Schleife aus { $period } Zügen.
caption-periods = Jeder Weg wird bis zu { $steps } Züge weit verfolgt. Geht er dann noch weiter, ist er „periodisch“, wenn die Züge seiner zweiten Hälfte eine Periode haben, und sonst „unregelmäßig“.
caption-start = Jeder Weg beginnt auf Feld { $square }.
caption-crop = Das Bild zeigt nur den Ausschnitt von { $from } bis { $to }.
caption-farthest-shown = { $moves ->
    [one] Sein fernstes Feld ist 1 Zug entfernt.
   *[other] Sein fernstes Feld ist { $moves } Züge entfernt.
}
caption-starts = { $ends ->
    [one] Die Wege ab { $low } bis { $high } enden auf einem Feld.
   *[other] Die Wege ab { $low } bis { $high } enden auf { $ends } verschiedenen Feldern.
}
caption-template = Die Option „{ $option }“ ist { $value }.
caption-distances = Jedes Feld zeigt, wie viele Züge es mindestens von Feld { $square } entfernt ist.
caption-obstacles = { $square-the ->
    [die] Ein Hindernis ist jede { $square }. Dort darf kein Zug enden, und die Wege bleiben im gezeigten Ausschnitt.
   *[das] Ein Hindernis ist jedes { $square }. Dort darf kein Zug enden, und die Wege bleiben im gezeigten Ausschnitt.
}
caption-obstacles-of-rider = { $square-the ->
    [die] Ein Hindernis ist jede { $square }. Ein Zug darf es überqueren, aber nicht dort enden, und die Wege bleiben im gezeigten Ausschnitt.
   *[das] Ein Hindernis ist jedes { $square }. Ein Zug darf es überqueren, aber nicht dort enden, und die Wege bleiben im gezeigten Ausschnitt.
}
caption-farthest = { $squares ->
    [one] { $moves ->
        [one] Von { $squares } Feld im Radius { $radius } ist das fernste { $moves } Zug entfernt.
       *[other] Von { $squares } Feld im Radius { $radius } ist das fernste { $moves } Züge entfernt.
    }
   *[other] { $moves ->
        [one] Von { $squares } Feldern im Radius { $radius } ist das fernste { $moves } Zug entfernt.
       *[other] Von { $squares } Feldern im Radius { $radius } ist das fernste { $moves } Züge entfernt.
    }
}
caption-window = { $squares ->
    [one] Im Radius { $radius } liegt { $squares } Feld.
   *[other] Im Radius { $radius } liegen { $squares } Felder.
}
caption-placing-freely = { CAPITAL(de-each) } kommt auf das kleinste leere Feld.
caption-placing-alone = { CAPITAL(de-each) } kommt auf das kleinste leere Feld, das nicht angegriffen ist.
caption-placing-avoiding-all = Reihum setzt jeder eine Figur auf das kleinste leere Feld, das keine Figur angreift.
caption-placing-avoiding-other = Abwechselnd setzt jeder eine Figur auf das kleinste leere Feld, das der andere nicht angreift.
caption-placing-avoiding-others = Reihum setzt jeder eine Figur auf das kleinste leere Feld, das kein anderer angreift.
caption-placing-avoiding-previous = Reihum setzt jeder eine Figur auf das kleinste leere Feld, das sein Vorgänger nicht angreift.
caption-numbering = Jedes Feld zeigt seine Nummer.
caption-values-from-file = Feld n zeigt Glied n der Datei.
caption-formula = Feld n bei (x, y) hat den Wert { $formula }.
caption-mex = Der Reihe nach erhält jedes Feld den kleinsten Wert ab 0, den kein kleineres Feld hat, das einen Zug { de-of-the } entfernt liegt.
caption-test-of-number = Geprüft wird die Nummer n jedes Feldes.
caption-test-of-cell = Geprüft werden die Nummer n und die Lage (x, y) jedes Feldes.
caption-in-panel = Teil { $panel }: { $sentence }
premise-digit-stream = Der Reihe nach tragen die Felder je eine Ziffer von 0, 1, 2 und so weiter.
premise-prime-factor-stream = Der Reihe nach tragen die Felder die 1 und dann je einen Primfaktor von 2, 3, 4 und so weiter.
premise-divisor-stream = Der Reihe nach tragen die Felder je einen Teiler von 1, 2, 3 und so weiter.

## The rule that $who follows. A narrator gives it as an .order, and a panel's heading in .brief.

rule-leaps = { $who-turns ->
    [yes] { CAPITAL($who) } zieht reihum auf { $target }.
   *[no] { CAPITAL($who) } zieht auf { $target }.
}
    .order = ziehe auf { $target }
rule-slides = { $who-turns ->
    [yes] { CAPITAL($who) } gleitet reihum, auch über { $blocker-plural }, auf { $target }.
   *[no] { CAPITAL($who) } gleitet, auch über { $blocker-plural }, auf { $target }.
}
    .order = gleite, auch über { $blocker-plural }, auf { $target }
rule-sees = { $who-turns ->
    [yes] Wenn kein { $blocker } im Weg ist, sieht { $who } auf jeder Linie { $square-the } erste { $square }. { CAPITAL($who-pronoun) } zieht reihum auf { $target }.
   *[no] Wenn kein { $blocker } im Weg ist, sieht { $who } auf jeder Linie { $square-the } erste { $square }. { CAPITAL($who-pronoun) } zieht auf { $target }.
}
    .order = suche, wo kein { $blocker } im Weg ist, auf jeder Linie { $square-the } erste { $square }; ziehe auf { $target }
rule-sees-and-leaps = { $who-turns ->
    [yes] { CAPITAL($who) } sieht einen Sprung weit und, wenn kein { $blocker } im Weg ist, auf jeder Linie { $square-the } erste { $square }. { CAPITAL($who-pronoun) } zieht reihum auf { $target }.
   *[no] { CAPITAL($who) } sieht einen Sprung weit und, wenn kein { $blocker } im Weg ist, auf jeder Linie { $square-the } erste { $square }. { CAPITAL($who-pronoun) } zieht auf { $target }.
}
    .order = suche einen Sprung weit und, wo kein { $blocker } im Weg ist, auf jeder Linie { $square-the } erste { $square }; ziehe auf { $target }
rule-anywhere = { $who-turns ->
    [yes] { CAPITAL($who) } zieht reihum in beliebiger Richtung auf { $square-the } nächste { $square }.
   *[no] { CAPITAL($who) } zieht in beliebiger Richtung auf { $square-the } nächste { $square }.
}
    .order = ziehe in beliebiger Richtung auf { $square-the } nächste { $square }
rule-seeks = { CAPITAL($who) } steuert das kleinste unbesuchte Feld an, auf kürzestem Weg über unbesuchte Felder. Von mehreren Wegen gilt der mit der kleinsten Summe.
    .order = steuere das kleinste unbesuchte Feld an, auf kürzestem Weg über unbesuchte Felder
rule-shuns-crowds = { CAPITAL($who-pronoun) } meidet beengte Felder, von denen mehr als { $count } besuchte einen Zug entfernt sind: je mehr, desto schlechter.
    .order = meide Felder, von denen mehr als { $count } besuchte einen Zug entfernt sind
rule-visits = { CAPITAL($who-pronoun) } darf jedes Feld bis zu { $visits }-mal betreten.
    .order = betritt jedes Feld bis zu { $visits }-mal
rule-visits-vary = Je nach Weg darf { $who-pronoun } jedes Feld { $least }- bis { $most }-mal betreten.
rule-visits-vary-without-limit = Je nach Weg darf { $who-pronoun } jedes Feld { $least }-mal oder öfter betreten.
rule-revisits-freely = { CAPITAL($who-pronoun) } darf auf jedes Feld zurückkehren.
    .order = kehre beliebig oft zurück
rule-backs-up = In einer Falle geht { $who-pronoun } zurück.
    .order = gehe in einer Falle zurück
only-new-direction = { CAPITAL($who-pronoun) } zieht nie zweimal nacheinander in dieselbe Richtung.
    .order = ziehe nie zweimal nacheinander in dieselbe Richtung
    .brief = nie zweimal dieselbe Richtung
only-new-ring = Jeder Zug muss in einen anderen Ring um das erste Feld führen.
    .order = wechsle stets den Ring
    .brief = stets in einen anderen Ring
only-coprime = { CAPITAL($who-pronoun) } zieht nur auf eine Zahl, die zur vorigen teilerfremd ist.
    .order = ziehe nur auf eine Zahl, die zur vorigen teilerfremd ist
    .brief = nur auf teilerfremde Zahlen
only-above-count = { CAPITAL($who-pronoun) } zieht nur auf eine Zahl über der Anzahl der besuchten Felder.
    .order = bleibe über der Anzahl der besuchten Felder
    .brief = nur über der Anzahl der besuchten Felder
only-gap-over = Jeder Zug muss die Zahl um mehr als { $amount } ändern.
    .order = ändere die Zahl um mehr als { $amount }
    .brief = ändert die Zahl um mehr als { $amount }

## More of a rule, with the same forms

rule-ties = Bei Gleichstand zählt: { $merits }.
    .order = bei Gleichstand zählt: { $merits }
    .brief = bei Gleichstand: { $merits }
rule-reach-route = { $steps ->
    [one] Ein Weg darf bis zu { $steps } Zug lang sein.
   *[other] Ein Weg darf bis zu { $steps } Züge lang sein.
}
    .brief = { $steps ->
        [one] Wege bis { $steps } Zug
       *[other] Wege bis { $steps } Züge
    }
rule-reach-line = { $moves ->
    [one] Die Sicht reicht auf jeder Linie { $moves } Zug weit.
   *[other] Die Sicht reicht auf jeder Linie { $moves } Züge weit.
}
    .brief = { $moves ->
        [one] sieht { $moves } Zug weit
       *[other] sieht { $moves } Züge weit
    }
rule-reach-around = { $squares ->
    [one] Die Sicht reicht ringsum { $squares } Feld weit.
   *[other] Die Sicht reicht ringsum { $squares } Felder weit.
}
    .brief = { $squares ->
        [one] sieht { $squares } Feld weit
       *[other] sieht { $squares } Felder weit
    }

## The square that a rule picks

target-lowest = { $square-the } kleinste { $square }
target-highest = { $square-the } größte { $square }
target-nearest = { $square-the } nächste { $square }
target-farthest = { $square-the } fernste { $square }
target-with = { $square-the } { $square }, { $square-the } { $merit-object } hat
target-described-with = { $square-a } { $square-strong }, und zwar auf jenes Feld, das { $merit-object } hat
target-or-else = { $wanted } oder, wenn das nicht geht, auf { $other }
target-preferring = { $square-a } { $square-strong }, nach Möglichkeit auf { $merit-object }
target-min-euclid = { $square-the } { $square }, { $square-the } dem ersten Feld am nächsten liegt
target-max-euclid = { $square-the } { $square }, { $square-the } vom ersten Feld am weitesten entfernt ist
target-min-taxicab = { $square-the } { $square }, { $square-the } entlang der Zeilen und Spalten dem ersten Feld am nächsten liegt
target-max-taxicab = { $square-the } { $square }, { $square-the } entlang der Zeilen und Spalten vom ersten Feld am weitesten entfernt ist
target-min-ring = { $square-the } { $square } im innersten Ring um das erste Feld
target-max-ring = { $square-the } { $square } im äußersten Ring um das erste Feld
target-min-x = { $square-the } { $square }, { $square-the } am weitesten links liegt
target-max-x = { $square-the } { $square }, { $square-the } am weitesten rechts liegt

## Kinds of square

square-any = Feld
    .the = das
    .a = ein
square-prime = Primzahl
    .the = die
    .a = eine
square-non-prime = Nichtprimzahl
    .the = die
    .a = eine
square-unvisited = unbesuchte Feld
    .strong = unbesuchtes Feld
    .the = das
    .a = ein
square-unvisited-prime = unbesuchte Primzahl
    .the = die
    .a = eine
square-unvisited-non-prime = unbesuchte Nichtprimzahl
    .the = die
    .a = eine
square-allowed = erlaubte Feld
    .strong = erlaubtes Feld
    .the = das
    .a = ein
# One of those that a rider sees.
square-of-these = Feld unter diesen
    .the = das
    .a = ein
square-visited = besuchtes Feld
    .plural = besuchte Felder
square-used-up = verbrauchtes Feld
    .plural = verbrauchte Felder
square-where = { $square }, für { $square-the } gilt: { $test }
    .strong = { $square-strong }, für { $square-the } gilt: { $test }
    .the = { $square-the }
    .a = { $square-a }
square-within-rings = { $square } weniger als { $rings } Ringe vom ersten entfernt
    .strong = { $square-strong } weniger als { $rings } Ringe vom ersten entfernt
    .the = { $square-the }
    .a = { $square-a }
square-sharing-no-digit = { $square }, { $square-the } keine Ziffer mit dem vorigen Feld teilt
    .strong = { $square-strong }, { $square-the } keine Ziffer mit dem vorigen Feld teilt
    .the = { $square-the }
    .a = { $square-a }
square-sharing-no-digit-in-base = { $square }, { $square-the } zur Basis { $base } keine Ziffer mit dem vorigen Feld teilt
    .strong = { $square-strong }, { $square-the } zur Basis { $base } keine Ziffer mit dem vorigen Feld teilt
    .the = { $square-the }
    .a = { $square-a }

## What the best square has, by each key

merit-lowest = das Minimum von „{ $formula }“
merit-highest = das Maximum von „{ $formula }“
merit-kind = { $square-a } { $square-strong }
merit-with-floor = { $merit } (unter { $floor } zählt wie { $floor })
min-number = die kleinste Zahl
max-number = die größte Zahl
min-divisors = die wenigsten Teiler
max-divisors = die meisten Teiler
min-prime = eine Nichtprimzahl
max-prime = eine Primzahl
min-digit-sum = die kleinste Quersumme
max-digit-sum = die größte Quersumme
min-euclid = die kürzeste Luftlinie zum ersten Feld
max-euclid = die längste Luftlinie zum ersten Feld
min-taxicab = die kleinste Entfernung zum ersten Feld entlang der Zeilen und Spalten
max-taxicab = die größte Entfernung zum ersten Feld entlang der Zeilen und Spalten
min-ring = der innerste Ring um das erste Feld
    .object = den innersten Ring um das erste Feld
max-ring = der äußerste Ring um das erste Feld
    .object = den äußersten Ring um das erste Feld
min-crowding = die wenigsten besuchten Felder in Reichweite
max-crowding = die meisten besuchten Felder in Reichweite
min-visits = die wenigsten Besuche
max-visits = die meisten Besuche
min-gap = die kleinste Differenz zur eigenen Zahl
max-gap = die größte Differenz zur eigenen Zahl
min-x = die Spalte am weitesten links
max-x = die Spalte am weitesten rechts
min-left-turn = die kleinste Linksdrehung
max-left-turn = die größte Linksdrehung
min-digit-stream = die kleinste Ziffer
max-digit-stream = die größte Ziffer
min-prime-factor-stream = der kleinste Faktor
    .object = den kleinsten Faktor
max-prime-factor-stream = der größte Faktor
    .object = den größten Faktor
min-divisor-stream = der kleinste Teiler
    .object = den kleinsten Teiler
max-divisor-stream = der größte Teiler
    .object = den größten Teiler
min-length = der kürzeste Zug
    .object = den kürzesten Zug
max-length = der längste Zug
    .object = den längsten Zug
min-gpf = der niedrigste größte Primfaktor
    .object = den niedrigsten größten Primfaktor
max-gpf = der größte Primfaktor
    .object = den größten Primfaktor
min-omega = die wenigsten verschiedenen Primfaktoren
max-omega = die meisten verschiedenen Primfaktoren
min-bigomega = die wenigsten Primfaktoren (mit Vielfachheit)
max-bigomega = die meisten Primfaktoren (mit Vielfachheit)
min-proddigits = das kleinste Querprodukt
max-proddigits = das größte Querprodukt

## A key's $value under a square's number. There is room for about ten letters on each of two lines.

note-divisors = { $value } Teiler
note-prime = { $value ->
    [1] prim
   *[0] nicht prim
}
note-digit-sum = Summe { $value }
note-euclid = Abstand { $value }
note-taxicab = Abstand { $value }
note-ring = Ring { $value }
note-crowding = { $value } ringsum
note-not-crowded = nicht beengt
note-crowded = beengt: { $value }
note-visits = { $value ->
    [one] { $value } Besuch
   *[other] { $value } Besuche
}
note-gap = Differenz { $value }
note-x = x = { $value }
note-left-turn = { $value }° links
note-digit-stream = trägt { $value }
note-prime-factor-stream = trägt { $value }
note-divisor-stream = trägt { $value }
note-length = { $value } weit
note-gpf = Faktor { $value }
note-omega = { $value ->
    [one] { $value } Faktor
   *[other] { $value } Faktoren
}
note-bigomega = { $value ->
    [one] { $value } Faktor
   *[other] { $value } Faktoren
}
note-proddigits = Produkt { $value }
note-yes = ja
note-no = nein
note-value = Wert { $value }

## Other notes under a square's number

cell-start = Start
cell-trapped = gefangen
cell-unvisited = unbesucht
cell-barred = verboten
cell-goal = Ziel
cell-step = Zug { $step }
cell-turn = Zug { $turn }
cell-leads-to = →{ $square }
cell-moving = zieht noch

## Formulas

formula-floor = floor({ $fraction })
formula-remainder = { $number } mod { $divisor }
formula-cell = ({ $x }, { $y })
formula-visits = Anzahl der Besuche auf { $cell }
formula-last-visit = Zug des letzten Besuchs auf { $cell }
formula-steps-since = Anzahl der Züge seit dem letzten Besuch auf { $cell }
formula-last-term = letztes Glied
formula-term-before-last = vorletztes Glied
formula-earlier = Glied { $count } Stellen zuvor
formula-coordinate = { $axis } von { $square }
formula-if = { $then }, falls gilt: { $test }, sonst { $otherwise }
test-and = { $first } und { $next }
test-or = { $first } oder { $next }
test-prime = { $number } ist prim
test-not-prime = { $number } ist nicht prim
test-square = { $number } ist eine Quadratzahl
test-not-square = { $number } ist keine Quadratzahl
test-visited = { $cell } wurde besucht
test-not-visited = { $cell } wurde nicht besucht
test-listed = { $number } ist ein Glied der Datei
test-not-listed = { $number } ist kein Glied der Datei
test-odd = { $number } ist ungerade
test-even = { $number } ist gerade
test-own-prime = die Zahl ist prim
test-own-not-prime = die Zahl ist nicht prim
test-coprime = die Zahl ist teilerfremd zur vorigen
test-not-coprime = die Zahl ist nicht teilerfremd zur vorigen

## What each $name in a formula stands for

meaning-n = { $name } ist die Nummer des Zielfelds
meaning-n-of-cell = n ist die Nummer des Felds
meaning-square = „{ $name }“ ist die Nummer des Zielfelds
meaning-from = „{ $name }“ ist die Nummer des verlassenen Felds
meaning-dx = { $name } ist die Änderung von x
meaning-dy = { $name } ist die Änderung von y
meaning-length = „{ $name }“ ist das Quadrat der Zuglänge
meaning-step = „{ $name }“ zählt die Züge ab 1
meaning-walker = „{ $name }“ ist die Nummer der Figur, die zieht, ab 1
meaning-number = „{ $name }“ ist die Nummer des Felds
meaning-divisors = „{ $name }“ zählt die Teiler der Zahl
meaning-digit-sum = „{ $name }“ ist die Quersumme der Zahl
meaning-euclid = „{ $name }“ ist das Quadrat des Abstands zum ersten Feld
meaning-taxicab = „{ $name }“ ist die Entfernung zum ersten Feld entlang der Zeilen und Spalten
meaning-ring = „{ $name }“ zählt die Königszüge bis zum ersten Feld
meaning-crowding = „{ $name }“ zählt die besuchten Felder, die einen Zug entfernt sind
meaning-visits = „{ $name }“ zählt die früheren Besuche des Felds
meaning-gap = „{ $name }“ ist der Betrag, um den der Zug die Zahl ändert
meaning-left-turn = „{ $name }“ ist die Linksdrehung in Millionstel Grad
meaning-digit-stream = „{ $name }“ ist, was das Feld trägt, wenn die Ziffern von 0, 1, 2 und so weiter der Reihe nach verteilt werden
meaning-prime-factor-stream = „{ $name }“ ist, was das Feld trägt, wenn die 1 und die Primfaktoren von 2, 3, 4 und so weiter der Reihe nach verteilt werden
meaning-divisor-stream = „{ $name }“ ist, was das Feld trägt, wenn die Teiler von 1, 2, 3 und so weiter der Reihe nach verteilt werden
meaning-new-direction = „{ $name }“ ist 1, wenn der Zug ein anderer ist als der vorige
meaning-new-ring = „{ $name }“ ist 1, wenn der Zug den Ring wechselt
meaning-above-count = „{ $name }“ ist 1, wenn die Zahl über der Anzahl der besuchten Felder liegt
meaning-gap-over = „{ $name }“ ist 1, wenn sich die Zahl um mehr als den genannten Betrag ändert
meaning-sqrtint = { $name } ist die abgerundete Quadratwurzel
meaning-numdiv = { $name } zählt die Teiler
meaning-sigma = { $name } ist die Summe der Teiler
meaning-eulerphi = { $name } ist die eulersche φ-Funktion
meaning-moebius = { $name } ist die Möbiusfunktion
meaning-omega = { $name } zählt die verschiedenen Primfaktoren
meaning-bigomega = { $name } zählt die Primfaktoren mit Vielfachheit
meaning-lpf = { $name } ist der kleinste Primfaktor
meaning-gpf = { $name } ist der größte Primfaktor
meaning-hammingweight = { $name } zählt die Einsen im Binärsystem
meaning-bitand = { $name } behält die Bits, die beide Zahlen haben
meaning-bitxor = { $name } behält die Bits, die nur eine Zahl hat
meaning-sumdigits = { $name } ist die Quersumme
meaning-proddigits = { $name } ist das Querprodukt
meaning-shareddigits = { $name } zählt die verschiedenen Ziffern, die beide Zahlen haben
meaning-value = { $name }(n) ist Glied n der Datei
meaning-at = { $name }(x, y) ist die Nummer des Felds bei (x, y), oder −1 außerhalb des Bretts
meaning-visited = (x, y) ist die Lage des Zielfelds
meaning-lastvisit = (x, y) ist die Lage des Zielfelds, und der letzte Besuch eines unbesuchten Felds zählt als Zug −1
meaning-earlier = ein Glied vor dem Start zählt als −1

## The legend

legend-start = Start
legend-start-on = Start { $square }
legend-step-on = Zug { $step } auf { $square }
legend-trapped = gefangen
legend-trapped-on = gefangen auf { $square }
legend-all-trapped = alle { $count } gefangen
legend-goal-on = Ziel { $square }
legend-goal = Ziel
legend-still-moving = noch unterwegs
legend-still-moving-at = bei Zug { $step } noch unterwegs
legend-period = eine Periode: Züge { $first } bis { $last }
legend-repeats = periodisch
legend-wanders = unregelmäßig
legend-obstacles = Hindernisse
legend-outlasting = { $steps ->
    [one] nach { $steps } Zug noch unterwegs
   *[other] nach { $steps } Zügen noch unterwegs
}
legend-outlasting-or-more = { $steps ->
    [one] nach mindestens { $steps } Zug noch unterwegs
   *[other] nach mindestens { $steps } Zügen noch unterwegs
}
legend-goes-on = der Weg geht weiter
legend-blocker = Sperrfeld
legend-barred = von der Regel verboten
legend-barred-moves = { $count } von der Regel verboten
legend-blockers = { $count ->
    [one] { $count } Sperrfeld
   *[other] { $count } Sperrfelder
}
legend-blockers-of-last = { $count ->
    [one] { $count } Sperrfeld der letzten Falle
   *[other] { $count } Sperrfelder der letzten Falle
}
legend-lowest-unvisited = kleinstes unbesuchtes Feld
legend-lowest-unvisited-square = kleinstes unbesuchtes Feld { $square }
legend-lowest-unvisited-of-kind = { $kind-the ->
    [die] kleinste unbesuchte { $kind-strong } { $square }
   *[das] kleinstes unbesuchtes { $kind-strong } { $square }
}
legend-lowest-reachable = kleinstes erreichbares freies Feld { $square }
legend-no-route = kein Weg zu { $square }
legend-out-of-view = { $line }, nicht im Bild
legend-allowed = { $kind-strong }
legend-inbound-run = Weg nach innen
legend-backing-up = Rückweg
legend-later-visit = dünn: ein späterer Besuch
legend-visited = besucht
legend-terms = in der Folge
legend-blend = andere Töne: feine Mischungen daraus
legend-walker-ends-on = { $walker } endet auf { $square }
legend-direction = ±({ $x }, { $y })
legend-visit = Besuch { $number }
legend-unvisited-too = ebenso, aber unbesucht
legend-empty = leer
legend-rare = { $count ->
    [one] { $count } { $quantity-rare }
   *[other] { $count } seltene { $quantity-plural }
}
legend-others = { $count ->
    [one] { $count } { $quantity-other }
   *[other] { $count } andere { $quantity-plural }
}
legend-with-share = { $line }: { $share }
legend-all-others = alle übrigen
legend-of-panels = { $panels }: { $line }
leaps-anywhere = die Figur kann auf jedes Feld ziehen
leaps-lines = { de-the } zieht auf diesen Linien beliebig weit
leaps-several = wohin { de-the } springen kann
leaps-straight = { $squares ->
    [one] { de-the } zieht { $squares } Feld gerade
   *[other] { de-the } zieht { $squares } Felder gerade
}
leaps-diagonal = { $squares ->
    [one] { de-the } zieht { $squares } Feld diagonal
   *[other] { de-the } zieht { $squares } Felder diagonal
}
leaps-bent = { de-the } springt { $along } vor und { $across } zur Seite

## What the colour of a square stands for

quantity-distance = Entfernung
    .plural = Entfernungen
    .rare = seltene Entfernung
    .other = andere Entfernung
quantity-end = Ende
    .plural = Enden
    .rare = seltenes Ende
    .other = anderes Ende
quantity-largest = Maximum
    .plural = Maxima
    .rare = seltenes Maximum
    .other = anderes Maximum
quantity-period = Periode
    .plural = Perioden
    .rare = seltene Periode
    .other = andere Periode
quantity-value = Wert
    .plural = Werte
    .rare = seltener Wert
    .other = anderer Wert
value-distance = Entfernung { $value }
value-end = endet auf { $value }
value-largest = höchstes Feld { $value }
value-period = Periode { $value }
value-square = Feld { $value }
value-any = Wert { $value }
value-term = Glied { $value }
value-never-reached = nie erreicht
value-obstacle = ein Hindernis
value-not-reached-inside = im Ausschnitt nicht erreicht
value-blank = ohne Wert

## The ends of a bar of colours

bar-step = Zug { $step }
bar-last-of-each = jeweils letzter
bar-least-slope = Neigung 0°
bar-greatest-slope = 180°
bar-or-more = { $count } oder mehr
bar-at-most = ≤ { $value }
bar-at-least = ≥ { $value }
bar-moves = Züge

## Footnotes

footnote-in-order = Der Reihe nach: { $squares }
footnote-averaged = Jede Stufe umfasst { $width }, gemittelt über Nachbarfelder.
footnote-missing = { CAPITAL($kind) }: { $amount }.
footnote-rare = { $starts ->
    [one] „Selten“ heißt: höchstens { $starts } Startfeld.
   *[other] „Selten“ heißt: höchstens { $starts } Startfelder.
}
footnote-logarithmic = Die Farbskala ist logarithmisch.
footnote-logarithmic-names = Kaum ein Wert ist mehreren Wegen gemeinsam, daher zeigt die Farbe seine Größe. Die Skala ist logarithmisch.
footnote-magnified = { $squares ->
    [one] Das Muster ist vergrößert: Jeder Punkt zeigt ein Feld, das höchstens { $squares } Feld entfernt liegt.
   *[other] Das Muster ist vergrößert: Jeder Punkt zeigt ein Feld, das höchstens { $squares } Felder entfernt liegt.
}
footnote-magnified-starts = { $squares ->
    [one] Das Muster ist vergrößert: Jeder Punkt zeigt einen Start, der höchstens { $squares } Feld entfernt liegt.
   *[other] Das Muster ist vergrößert: Jeder Punkt zeigt einen Start, der höchstens { $squares } Felder entfernt liegt.
}
footnote-parity = Auf dem Schachbrett wechselt jeder Zug die Farbe, daher bilden gerade und ungerade Entfernungen zwei verschränkte Muster.
footnote-grid = Jede Zelle ist ein Weg. Sie zeigt: { $shown }.
footnote-shared-cells = Hat eine Achse über { $count } Werte, teilen sich Nachbarn eine Zelle, die den höchsten zeigt.

## The axes of a plot

axis-start = Start
axis-walks = die Wege, geordnet nach { $names }
axis-end = das Feld der Falle
axis-steps = Züge bis zur Falle
axis-squares = besuchte Felder bis zur Falle
axis-largest = das höchste besuchte Feld
axis-period = die Periode, in Zügen
axis-logarithmic = { $shown }, logarithmisch

## Labels of marks, and what is told of the square under a pointer

label-term = a({ $index }) = { $square }
label-visit = { $square }, { $facts }
label-facts = { $square }: { $facts }
label-within = { $moves ->
    [one] in höchstens { $moves } Zug
   *[other] in höchstens { $moves } Zügen
}
facts-position = { $square } · ({ $x }, { $y })
facts-with-position = { $square } · ({ $x }, { $y }) · { $facts }
facts-visits = { $visits ->
    [one] { $visits } Besuch, zuletzt in Zug { $step }
   *[other] { $visits } Besuche, zuletzt in Zug { $step }
}
facts-taken = { $player }, Zug { $turn }
facts-chosen = gewählt
facts-visited = besucht
facts-visited-at = besucht in Zug { $step }
facts-of-walk = { $rule } · { $outcome }

## The headings of close-ups

heading-start = Der Start
heading-step = Zug { $step }
heading-step-to = Zug { $step }, auf { $square }
heading-trap = Die Falle
heading-around = Um { $square }
heading-closing-in = Es wird eng
heading-last-steps = Die letzten Züge
heading-around-start = Rund um den Start
heading-magnified-start = Der Start, in eigenen Farben
heading-odd-distances = Ungerade Entfernungen
heading-even-distances = Gerade Entfernungen
heading-first-starts = Die ersten Startfelder
heading-pattern = Das Muster
heading-first-turns = Die ersten Züge
heading-first-squares = Erste Felder
heading-across = { $squares ->
    [one] { $squares } Feld breit
   *[other] { $squares } Felder breit
}
heading-recolored = { $heading }, umgefärbt
heading-lettered = { $letter }  { $heading }

## Above a panel of a comparison: how it differs from the others

panel-heading = { CAPITAL($differences) }
panel-heading-after-name = { $name }, { $differences }
panel-heading-after-question = { $name } { $differences }
panel-heading-with-entry = { $heading } ({ $entry })
panel-walk-of = Der Weg { de-of-the }
panel-from = ab { $square }
panel-seeks = sucht das kleinste Feld
panel-rule = { $rule-brief }
panel-any-square = jedes Feld
panel-only = nur { $square-a } { $square-strong }
panel-visits = { $visits ->
    [one] { $visits } Besuch je Feld
   *[other] { $visits } Besuche je Feld
}
panel-unlimited-visits = beliebig viele Besuche
panel-walkers = { $count ->
    [one] { $count } Figur
   *[other] { $count } Figuren
}
panel-backs-up = geht zurück
panel-never-backs-up = geht nie zurück
panel-slides-over = gleitet über besuchte Felder
panel-trace = aus einer Datei
panel-option = { $option } { $value }

## Beneath a panel of a comparison

result-trapped = { $steps ->
    [one] nach { $steps } Zug gefangen auf { $square }
   *[other] nach { $steps } Zügen gefangen auf { $square }
}
result-all-trapped = { $steps ->
    [one] alle nach { $steps } Zug gefangen
   *[other] alle nach { $steps } Zügen gefangen
}
result-still-moving = { $steps ->
    [one] nach { $steps } Zug noch unterwegs
   *[other] nach { $steps } Zügen noch unterwegs
}
result-repeating = noch unterwegs, mit Periode { $period }
result-some-moving = { $steps ->
    [one] { $moving } von { $count } nach { $steps } Zug noch unterwegs
   *[other] { $moving } von { $count } nach { $steps } Zügen noch unterwegs
}
result-first-steps-shown = { $result }; im Bild bis Zug { $steps }
result-steps-shown = { $result }; im Bild { $first } bis { $last }
result-running = Zug { $step }
result-farthest = { $moves ->
    [one] das fernste Feld ist { $moves } Zug entfernt
   *[other] das fernste Feld ist { $moves } Züge entfernt
}
result-shares = { $shares } der Felder
result-values = Werte von { $low } bis { $high }
result-all-blank = alle ohne Wert

## The counters of an animation

counter-step = Zug
counter-square = Feld
counter-turn = Zug
counter-distance = Entfernung

## The narrator of a story

narration-numbering = Nummeriere die Felder
narration-board = { CAPITAL($board) }
narration-start = Beginne auf { $square }
narration-at-step = Nach Zug { $step } steht die Figur auf { $square }
narration-leaps = { CAPITAL($leaps) }
narration-several-leaps = { CAPITAL(de-the) } kann auf jedes dieser Felder ziehen
narration-rule = { CAPITAL($rule-order) }
narration-rule-in-turn = Reihum: { CAPITAL($rule-order) }
narration-given-path = Der gegebene Pfad
narration-shaded = { $kind-the ->
    [die] Jede { $kind } ist getönt
   *[das] Jedes { $kind } ist getönt
}
narration-one-choice = { CAPITAL($who) } kann nur auf { $square } ziehen
narration-choices = { CAPITAL($who) } kann auf { $squares } ziehen
narration-count-of-choices = { $count ->
    [one] { CAPITAL($who) } hat { $count } Möglichkeit
   *[other] { CAPITAL($who) } hat { $count } Möglichkeiten
}
narration-needs = { $moves ->
    [one] { CAPITAL($who) } braucht { $moves } Zug bis { $square }
   *[other] { CAPITAL($who) } braucht { $moves } Züge bis { $square }
}
narration-goes-to = { CAPITAL($who) } zieht auf { $square }
narration-list-growing = { $squares },
narration-list-cut = { $squares }, …
narration-backs-up = Kein Zug bleibt, also geht es zurück auf { $square }
narration-returns = Zum ersten Mal geht es auf ein besuchtes Feld: { $square }
narration-first-trapped = { CAPITAL($who) } ist zuerst gefangen, auf { $square }
narration-where-next = Wohin geht es weiter?
narration-exits-visited = { $all ->
    [one] { $count } von { $all } Ausweg schon besucht
   *[other] { $count } von { $all } Auswegen schon besucht
}
narration-exits-closed = { $all ->
    [one] { $count } von { $all } Ausweg besucht oder verboten
   *[other] { $count } von { $all } Auswegen besucht oder verboten
}
narration-lines-blocked = { $count ->
    [one] { $count } Linie von einem besuchten Feld versperrt
   *[other] { $count } Linien von einem besuchten Feld versperrt
}
narration-ways-visited = { $all ->
    [one] Kein Weg zum Ziel: { $count } von { $all } Zugang schon besucht
   *[other] Kein Weg zum Ziel: { $count } von { $all } Zugängen schon besucht
}
narration-ways-closed = { $all ->
    [one] Kein Weg zum Ziel: { $count } von { $all } Zugang besucht oder verboten
   *[other] Kein Weg zum Ziel: { $count } von { $all } Zugängen besucht oder verboten
}
# It is said of a $piece.
narration-trapped = { $steps ->
    [one] Nach { $steps } Zug gefangen auf { $square }
   *[other] Nach { $steps } Zügen gefangen auf { $square }
}
# Each is a $piece.
narration-all-trapped = { $steps ->
    [one] Alle { $count } nach { $steps } Zug gefangen
   *[other] Alle { $count } nach { $steps } Zügen gefangen
}
narration-goes-on = Zug { $step }, und der Weg geht weiter
narration-still-moving = Bei Zug { $step } noch unterwegs
narration-empty-board = Das leere Brett
narration-takes = { CAPITAL($player) } nimmt Feld { $square }, das kleinste sichere
narration-takes-alone = Das kleinste sichere Feld ist { $square }
narration-attack-dots = Ein Punkt zeigt, wer ein Feld angreift
narration-play-goes-on = So geht das Spiel weiter

## What the terms of an OEIS entry are

terms-army = Die Folge nennt die Felder der { $piece-plural } von { $player }.
terms-army-alone = Die Folge nennt die Felder der { $piece-plural }.
terms-empty = Die Folge nennt die Felder, die leer bleiben.
terms-held = Die Folge nennt, was die besuchten Felder tragen.
terms-unvisited = Die Folge nennt die Felder, die unbesucht bleiben.
terms-at-distance = Die Folge zählt die Felder in jeder Entfernung.
terms-within-distance = Die Folge zählt die Felder bis zu jeder Entfernung.

## The same for single entries. In a placement, $first and $second are the players.

terms-A018837 = Die Folge nennt die Entfernungen in der Zeile rechts vom Start.
terms-A274640 = Jedes Glied ist um eins größer als der gezeigte Wert.
terms-A306291 = Die Folge nennt diese Felder, jedes einmal und aufsteigend.
terms-A326922 = Jedes Glied ist das Quadrat des Abstands eines besuchten Felds vom ersten.
terms-A328928 = Jedes Glied ist die Entfernung eines besuchten Felds vom ersten, entlang der Zeilen und Spalten.
terms-A328929 = Jedes Glied ist der Ring eines besuchten Felds.
terms-A383186 = Das Glied zu Feld n ist der Zug, in dem der König es erreicht.
terms-A392180 = Das Glied zu Feld n zählt die Springer von { $first } bis zu diesem Feld, abzüglich derer von { $second }.
terms-A395357 = Das Glied zu Feld n ist n, wenn { $first } es besetzt, −n bei { $second } und 0, wenn es leer ist.
terms-A395486 = Das Glied zu einem Feld ist k für den k-ten Springer von { $first }, −k für den von { $second } und 0, wenn es leer ist.
terms-A395506 = Die Folge nennt die Züge, in denen die Felder besetzt wurden.
terms-A395507 = Das Glied zu Zug n ist der Rang seines Felds unter allen besetzten.
terms-A397055 = Die Folge nennt die Züge, in denen die Felder besetzt wurden, und 0 für ein leeres.

## The titles of entries that share a placement with others. $first and $second are the players.

title-A392180 = Wie weit { $first } vor { $second } liegt
title-A395357 = Jede Feldnummer mit dem Vorzeichen ihres Heeres
title-A395486 = { CAPITAL($first) } zählt aufwärts, { $second } abwärts
title-A395506 = In welcher Reihenfolge die Felder besetzt werden
title-A395507 = Wo der Springer jedes Zugs in der Nummerierung steht
title-A397055 = In welcher Reihenfolge die Felder der Kurve besetzt werden

## The page of a gallery

gallery-title = Galerie
gallery-contents = Inhalt
gallery-key = Zeichenerklärung
gallery-key-start = Start
gallery-key-trapped = Gefangen
gallery-key-still-moving = Noch unterwegs
gallery-key-blockers = Felder, die die Züge versperren
gallery-key-unvisited = Kleinstes Feld, das erreichbar war, aber nie besucht wurde
gallery-alt = { $title }: { $caption }
gallery-video = Video
gallery-slides = Folien
gallery-frames = Einzelbilder
gallery-play = Abspielen
gallery-stop = Anhalten
gallery-explore = Erkunden
gallery-entry = OEIS { $entry }
gallery-details = Einzelheiten
gallery-command = Befehl
gallery-footer = { $count ->
    [one] { $count } Bild von hoofprint, mit dem Befehl, der es zeichnet.
   *[other] { $count } Bilder von hoofprint, jedes mit dem Befehl, der es zeichnet.
}

## The names of the OEIS entries

entry-A018836 = Felder in höchstens n Springerzügen
entry-A018837 = Springerzüge entlang der Achse
entry-A018842 = Felder in genau n Springerzügen
entry-A049604 = Springerzüge aus der Ecke
entry-A098498 = Felder in höchstens n Springerzügen vom Rand
entry-A098500 = Felder in höchstens n Springerzügen von einer Ecke
entry-A174344 = Die x-Koordinate entlang der Spirale
entry-A273059 = Gierige Damen auf der Spirale
entry-A274640 = Das Spiral-Sudoku, plus eins
entry-A274641 = Das Spiral-Sudoku
entry-A274923 = Die y-Koordinate entlang der Spirale
entry-A297740 = Felder in höchstens n Zebrazügen
entry-A306197 = Wie weit jede Springfigur kommt
entry-A306291 = Die Felder, auf denen der Springer gefangen wird
entry-A306421 = Wo der Springer endet, je nach Besuchen
entry-A306527 = Der Springer unter den Bögen
entry-A307188 = Gierige Könige auf der Spirale
entry-A307422 = Wo der Diagonalspringer endet
entry-A308312 = Der Springer auf einer endlichen Spirale
entry-A308884 = Die kleinste Zahl, die kein Springer trifft
entry-A308885 = Gierige Springer auf der Spirale
entry-A309918 = Wie lange der Spiralspringer durchhält
entry-A316328 = Der gefangene Springer, ab 0 gezählt
entry-A316334 = Der Diagonalspringer, ab 0 gezählt
entry-A316335 = Was der Diagonalspringer auslässt
entry-A316338 = Was der gefangene Springer auslässt
entry-A316588 = Der Diagonalspringer
entry-A316667 = Der gefangene Springer
entry-A316668 = Der Diagonalkönig
entry-A316669 = Die Diagonaldame
entry-A316670 = Der Diagonalläufer
entry-A316671 = Der Diagonalfers
entry-A316884 = Der Fers auf der Spirale
entry-A317105 = Das gefangene Kamel, ab 0 gezählt
entry-A317106 = Das gefangene Kamel
entry-A317107 = Was das gefangene Kamel auslässt
entry-A317416 = Die gefangene Giraffe
entry-A317438 = Der gefangene (1,5)-Springer
entry-A317467 = Der Alfil auf der Spirale
entry-A317471 = Das gefangene Zebra
entry-A317620 = Der gefangene Hirsch
entry-A317916 = Der gefangene (2,5)-Springer
entry-A323469 = Wie lange der (1,m)-Springer durchhält
entry-A323470 = Die Züge des (1,m)-Springers
entry-A323471 = Wo der (1,m)-Springer endet
entry-A323472 = Wo der (1,m)-Springer endet, ab 0 gezählt
entry-A323749 = Wie lange jede Springfigur durchhält
entry-A323750 = Wo jede Springfigur endet
entry-A323808 = Der Springer, der zurückgeht
entry-A323809 = Der Springer, der zurückgeht, ab 0 gezählt
entry-A323810 = Der Diagonalspringer, der zurückgeht
entry-A323811 = Der Diagonalspringer, der zurückgeht, ab 0 gezählt
entry-A326413 = Der Ziffernspringer mit Linksdrall
entry-A326916 = Der Ziffernspringer
entry-A326918 = Die Ziffern des Ziffernspringers
entry-A326922 = Die Abstände des heimkehrenden Springers
entry-A326924 = Der heimkehrende Springer
entry-A326931 = Wo der heimkehrende Springer endet
entry-A327131 = Der Springer auf Sechsecken
entry-A327132 = Der Springer auf endlich vielen Sechsecken
entry-A328698 = Der Ziffernspringer, der links abbiegt
entry-A328894 = Wie lange der Ziffernspringer durchhält
entry-A328908 = Der Taxi-Springer
entry-A328909 = Der Springer im inneren Ring
entry-A328928 = Die Entfernungen des Taxi-Springers
entry-A328929 = Die Ringe des Springers im inneren Ring
entry-A329022 = Der Springer auf der Raute
entry-A329518 = Der vorsichtige Springer
entry-A329519 = Der vorsichtigere Springer
entry-A329520 = Wie lange der scheue Springer durchhält
entry-A330008 = Der Springer auf Primzahlsuche
entry-A330979 = Von Primzahl zu nächster Primzahl
entry-A332767 = Von Nichtprimzahl zu nächster Nichtprimzahl
entry-A333683 = Wie lange der Springer auf Sechsecken durchhält
entry-A333684 = Wo der Springer auf Sechsecken endet
entry-A333713 = Der Teilerkönig, bei Gleichstand klein
entry-A333714 = Der Teilerkönig
entry-A335816 = Der genügsame König
entry-A335844 = Der genügsame Springer
entry-A335856 = Der König auf Primzahlsuche
entry-A335899 = Der genügsame Fers
entry-A336038 = Der rastlose König
entry-A336092 = Der genügsame König, bei Gleichstand groß
entry-A336208 = Der rastlose Springer
entry-A336402 = Die Dame unter den nächsten Primzahlen
entry-A336413 = Der Turm unter den nächsten Primzahlen
entry-A336446 = Die Dame unter den kleinsten Primzahlen
entry-A343178 = Wie lange der (m,m+1)-Springer durchhält
entry-A343356 = Die Faktoren des Primfaktorspringers
entry-A343385 = Der Primfaktorspringer
entry-A343388 = Die Teiler des Teilerlistenspringers
entry-A343389 = Der Teilerlistenspringer
entry-A343530 = Der Springer ohne gemeinsame Ziffer, je nach Basis
entry-A343563 = Der Quersummenspringer
entry-A344046 = Der Springer, der das kleinste Feld sucht
entry-A344129 = Wie viele Züge braucht der Springer?
entry-A344230 = Der Springer in der Ecke
entry-A344325 = Der Sprung ohne gemeinsame Ziffer
entry-A358150 = Der Springer, der seiner Zählung davonläuft
entry-A358278 = Der Springer, der den Ring wechselt
entry-A361377 = Der teilerfremde Springer
entry-A362027 = Der Springer zur nächsten Zahl
entry-A375925 = Der König der großen Schritte, ab 1 gezählt
entry-A377015 = Der Springer, der zurückkehren darf
entry-A383183 = Der König auf Primzahlsuche, ab 0 gezählt
entry-A383184 = Der König auf Primzahlsuche, auf der Raute
entry-A383185 = Der König der großen Schritte
entry-A383186 = Wann der König der großen Schritte jedes Feld erreicht
entry-A383187 = Der König der großen Schritte, auf der Raute
entry-A392177 = Rote und schwarze Springer: die schwarzen
entry-A392178 = Rote und schwarze Springer: die roten
entry-A392179 = Rote und schwarze Springer: die leeren Felder
entry-A392180 = Rote und schwarze Springer: der Vorsprung von Schwarz
entry-A392182 = Rote und schwarze Springer in einer Ecke
entry-A392183 = Rote und schwarze Springer in einer Ecke: die roten
entry-A393433 = Der Springer auf der Schlange
entry-A393450 = Rote und schwarze Könige
entry-A393472 = Wo der Springer auf der Schlange endet
entry-A393473 = Wie lange der Springer auf der Schlange durchhält
entry-A394234 = Wie lange der Diagonalspringer durchhält
entry-A395348 = Rote und schwarze Damen
entry-A395357 = Rote und schwarze Springer: Felder mit Vorzeichen
entry-A395362 = Gierige Springer auf Sechsecken
entry-A395365 = Rote und schwarze Springer auf Sechsecken
entry-A395439 = Drei Springer reihum
entry-A395444 = Acht Springer reihum
entry-A395486 = Rote und schwarze Springer, nach Farbe gezählt
entry-A395506 = Rote und schwarze Springer: die Züge
entry-A395507 = Rote und schwarze Springer: die Reihenfolge der Züge
entry-A395646 = Springer in drei Farben: die zweite
entry-A396103 = Die Spinne auf der Spirale
entry-A396330 = Springer in drei Farben, im Kreis
entry-A396461 = Springer, Antilope und Fers in einer Ecke
entry-A396653 = Springer in drei Farben auf Sechsecken
entry-A397052 = Springer auf der Hilbert-Kurve: die schwarzen
entry-A397054 = Springer auf der Hilbert-Kurve: die leeren Felder
entry-A397055 = Springer auf der Hilbert-Kurve: die Züge
entry-A397183 = Der Springer auf der Raute, ab 0 gezählt
entry-A398194 = Die Zibetkatze auf der Spirale
entry-A398717 = Der gefangene Priester
entry-A398779 = Der gefangene Springer-Alfil
entry-A398965 = Der gefangene Zimmermann
entry-A399158 = Der Dabbaba auf der Spirale
entry-A399160 = Der Fers-Alfil auf der Spirale
entry-A399167 = Der Leopard auf der Spirale
entry-A399315 = Das Eichhörnchen auf der Spirale
entry-A400005 = Springer in drei Farben: die erste
entry-A400593 = Der König des größten Primfaktors
entry-A400596 = Der König der wenigsten Primfaktoren
entry-A400598 = Der König der kleinen Quersumme
entry-A400599 = Der Querproduktkönig
entry-A400911 = Der König der großen Quersumme
