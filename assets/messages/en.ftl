### The words of hoofprint's pictures, in Fluent's syntax: https://projectfluent.org/fluent/guide/
###
### Translate what follows each =, and keep the names of messages and of $variables. A message may
### use the variables that it has here, and any that the comment above it or its group names.
###
### An attribute, such as .plural, is a form of its message. Where a message is given as a variable,
### a hyphen picks a form: $piece-plural. Add the forms that your grammar needs, such as .gender or
### .dative, and drop those that it does not. A form that is lacking is the message itself.
### A count picks a plural, and has the form -word. CAPITAL() gives a capital first letter.
### Where the English says "the lowest $square" or the like, $square is a noun with forms, such as
### "unvisited prime". Elsewhere it is a square's number.
### Some spaces are no-break spaces, which keep a number on the line of its word.

## The language and its numbers. A square's number is a name, so its digits are never grouped.

# Set this first: a BCP 47 tag such as fr or pt-BR. It decides the plural rules, and is declared
# in each PDF, SVG and page.
language-tag = en
# For a space, write { " " }.
number-separator = ,
number-decimal-point = .
# The lengths of the groups of digits, from the right. The last one repeats.
number-groups = 3
# A number with fewer digits is not grouped.
number-least-grouped = 4
number-percent = { $percent }%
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
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $count }
}

## Lists. $first is all that comes before $next.

list-comma = { $first }, { $next }
list-and = { $first } and { $next }
list-or = { $first } or { $next }
list-then = { $first }, then { $next }
list-semicolon = { $first }; { $next }
list-hyphen = { $first }-{ $next }
list-sentences = { $first } { $next }

## Amounts that stand by themselves, as on a scale bar

count-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
count-squares = { $count ->
    [one] { $count } square
   *[other] { $count } squares
}
count-starts = { $count ->
    [one] { $count } start
   *[other] { $count } starts
}
count-steps = { $count ->
    [one] { $count } step
   *[other] { $count } steps
}
count-visits = { $count ->
    [one] { $count } visit
   *[other] { $count } visits
}
count-walks = { $count ->
    [one] { $count } walk
   *[other] { $count } walks
}
count-pieces = { $count } { $piece-plural }

## Pieces

piece-knight = knight
    .plural = knights
    .article = a
piece-king = king
    .plural = kings
    .article = a
piece-queen = queen
    .plural = queens
    .article = a
piece-rook = rook
    .plural = rooks
    .article = a
piece-bishop = bishop
    .plural = bishops
    .article = a
piece-wazir = wazir
    .plural = wazirs
    .article = a
piece-ferz = ferz
    .plural = ferzes
    .article = a
piece-dabbaba = dabbaba
    .plural = dabbabas
    .article = a
piece-alfil = alfil
    .plural = alfils
    .article = an
piece-threeleaper = threeleaper
    .plural = threeleapers
    .article = a
piece-camel = camel
    .plural = camels
    .article = a
piece-zebra = zebra
    .plural = zebras
    .article = a
piece-tripper = tripper
    .plural = trippers
    .article = a
piece-giraffe = giraffe
    .plural = giraffes
    .article = a
piece-stag = stag
    .plural = stags
    .article = a
piece-antelope = antelope
    .plural = antelopes
    .article = an
piece-flamingo = flamingo
    .plural = flamingos
    .article = a
piece-gnu = gnu
    .plural = gnus
    .article = a
piece-bison = bison
    .plural = bisons
    .article = a
piece-nightrider = nightrider
    .plural = nightriders
    .article = a
piece-anywhere = jumper
    .plural = jumpers
    .article = a
piece-ferz-knight = priest
    .plural = priests
    .article = a
piece-dabbaba-knight = carpenter
    .plural = carpenters
    .article = a
piece-dabbaba-ferz-knight = civet
    .plural = civets
    .article = a
piece-ferz-knight-alfil = leopard
    .plural = leopards
    .article = a
piece-dabbaba-knight-alfil = squirrel
    .plural = squirrels
    .article = a
piece-dabbaba-ferz-knight-alfil = spider
    .plural = spiders
    .article = a
piece-any = piece
    .plural = pieces
    .article = a
piece-any-leaper = leaper
    .plural = leapers
    .article = a
piece-path = path
    .plural = paths
    .article = a
# $leap is two lengths, such as 1,7. $first is the first of them, and $digit its first digit.
piece-leaper = ({ $leap })-leaper
    .plural = ({ $leap })-leapers
    .article = { $digit ->
        [8] an
       *[other] { $first ->
            [11] an
            [18] an
           *[other] a
        }
    }
# $parts are the pieces that it combines, and $first is the first of them.
piece-compound = { $parts } compound
    .plural = { $parts } compounds
    .article = { $first-article }
piece-spelled = ({ $moves }) compound
    .plural = ({ $moves }) compounds
    .article = a

## Who moves

who-the = the { $piece }
who-each = each { $piece }
who-each-in-turn = each { $piece } in turn
who-walker = { $piece } { $number }
# The $piece that the story is about.
who-it = it

## The players of a placement. They have numbers where a theme gives them other colours.

player-black = Black
player-red = Red
player-blue = Blue
player-yellow = Yellow
player-green = Green
player-teal = Teal
player-orange = Orange
player-pink = Pink
player-numbered = player { $number }
army = { $player }’s { $piece-plural }
army-alone = { $piece-plural }

## Boards

board-spiral = square spiral
    .described = a square spiral
board-diagonal = diagonally numbered board
    .described = numbered along its diagonals
board-diamond = diamond spiral
    .described = a diamond spiral
board-half-plane = half plane
    .described = a half plane, numbered in arches
board-quadrant = quadrant in L-shaped shells
    .described = a quadrant, numbered in L-shaped shells
board-hex = hexagonal spiral
    .described = a hexagonal spiral
board-snake = snaking quadrant
    .described = a snaking quadrant
board-hilbert = Hilbert curve
    .described = a quadrant, numbered along the Hilbert curve
board-from-zero = { $board } from 0

## Titles of walks, each of $count of one $piece

title-trapped = { $count ->
    [1] { $steps ->
        [one] { CAPITAL($piece-article) } { $piece } trapped after { $steps } step
       *[other] { CAPITAL($piece-article) } { $piece } trapped after { $steps } steps
    }
   *[other] { $steps ->
        [one] { $count } { $piece-plural } trapped after { $steps } step
       *[other] { $count } { $piece-plural } trapped after { $steps } steps
    }
}
title-still-moving = { $count ->
    [1] { $steps ->
        [one] { CAPITAL($piece-article) } { $piece } still moving after { $steps } step
       *[other] { CAPITAL($piece-article) } { $piece } still moving after { $steps } steps
    }
   *[other] { $steps ->
        [one] { $count } { $piece-plural } still moving after { $steps } step
       *[other] { $count } { $piece-plural } still moving after { $steps } steps
    }
}
title-repeating = { $period ->
    [one] { $title }, repeating one move
   *[other] { $title }, repeating every { $period } steps
}
title-sets-out = { $count ->
    [1] { CAPITAL($piece-article) } { $piece } sets out from { $start }
   *[other] { $count } { $piece-plural } set out from { $start }
}
title-trapped-from = { $steps ->
    [one] From { $start }: trapped on { $square } after { $steps } step
   *[other] From { $start }: trapped on { $square } after { $steps } steps
}
title-all-trapped-from = { $steps ->
    [one] From { $start }: all { $count } trapped after { $steps } step
   *[other] From { $start }: all { $count } trapped after { $steps } steps
}
title-still-moving-from = { $steps ->
    [one] From { $start }: still moving after { $steps } step
   *[other] From { $start }: still moving after { $steps } steps
}
title-some-moving = { $steps ->
    [one] { $moving } of { $count } { $piece-plural } still moving after { $steps } step
   *[other] { $moving } of { $count } { $piece-plural } still moving after { $steps } steps
}
title-some-moving-from = { $steps ->
    [one] From { $start }: { $moving } of { $count } still moving after { $steps } step
   *[other] From { $start }: { $moving } of { $count } still moving after { $steps } steps
}

## Other titles

title-path = { $steps ->
    [one] A path of { $steps } step
   *[other] A path of { $steps } steps
}
title-distances = How many { $piece } moves?
title-route = { $moves ->
    [one] From { $start } to { $goal } in { $moves } { $piece } move
   *[other] From { $start } to { $goal } in { $moves } { $piece } moves
}
title-route-question = From { $start } to { $goal }: how many { $piece } moves?
# Here and in the next three, $walks is finished text, such as "9 starts".
title-sweep-end = Where { $who } ends: { $walks }
title-sweep-length = How long { $who } lasts: { $walks }
title-sweep-largest = How far { $who } gets: { $walks }
title-sweep-period = The periods of { $who }: { $walks }
title-range-of-ends = { $walks } walks are trapped on squares from { $low } to { $high }
title-range-of-steps = { $walks } walks are trapped after { $low } to { $high } steps
title-range-of-squares = { $walks } walks are trapped after { $low } to { $high } squares
title-range-of-largest = The highest squares of { $walks } walks range from { $low } to { $high }
title-range-of-periods = { $walks } walks repeat, with periods from { $low } to { $high } steps
title-full-board = A board full of { $piece-plural }
title-peaceful-army = { CAPITAL($piece-plural) } that never attack each other
title-armies-of = { CAPITAL($count-word) } armies of { $piece-plural }
title-two-armies = { CAPITAL($first-plural) } against { $second-plural }
title-three-armies = { CAPITAL($pieces-plural) }
title-armies = { CAPITAL($count-word) } armies
title-army = Where { $player }’s { $piece-plural } stand
title-empty = The squares that stay empty
title-numbering = How the board is numbered
title-sequence = A sequence on the { $board }
title-test = Where { $test }
title-formula = { $formula } on the { $board }
title-value = A value on the { $board }
title-grundy = The { $piece }’s Grundy values
title-field = { CAPITAL($quantity) } by square
title-pieces = { CAPITAL($pieces) }
title-walks-of = { CAPITAL($count-word) } walks of the { $piece }
title-walks = { CAPITAL($count-word) } walks side by side
title-boards = { CAPITAL($count-word) } boards side by side
# How a race ends. $who is a list of $count walks, each "the zebra" or a who-walk.
verdict-longest = { $count ->
    [1] { $steps ->
        [one] { CAPITAL($who) } lasts longest: { $steps } step
       *[other] { CAPITAL($who) } lasts longest: { $steps } steps
    }
   *[other] { $steps ->
        [one] { CAPITAL($who) } last longest: { $steps } step
       *[other] { CAPITAL($who) } last longest: { $steps } steps
    }
}
verdict-still-moving = { $count ->
    [1] Only { $who } is still moving
   *[other] { CAPITAL($who) } are still moving
}
verdict-all-alike = All last equally long
verdict-all-moving = All are still moving
who-walk = walk { $letter }

## Captions

credit = { $entries } by { $authors }.
credit-after = { $authors }, after { $others }
caption-board = The board is { $board-described }.
caption-board-from-zero = The board is { $board-described }, counting from 0.
caption-one-rule-of-many = Each walk has its own rule, and this is the one for “{ $values }”. { $rule }
caption-compound = The { $piece } has the moves of { $parts }.
caption-compound-part = { $piece-article } { $piece }
caption-meanings = Here { $meanings }.
caption-trace = The steps come from a given trace.
caption-trace-of-piece = The steps come from a given trace of { $piece } moves.
caption-cells-show-values = The cells show values, not square numbers.
caption-first-steps = { $steps ->
    [one] The picture shows the first step.
   *[other] The picture shows the first { $steps } steps.
}
caption-steps = The picture shows steps { $first } to { $last }.
caption-repeats = { $period ->
    [one] From step { $since } on, and for as long as it was followed, it makes the same move, by { $drift }.
   *[other] From step { $since } on, and for as long as it was followed, the same { $period } moves come again and again, and each period shifts it by { $drift }.
}
caption-circles = From step { $since } on, and for as long as it was followed, it goes round the same loop of { $period } moves.
caption-periods = Each walk is followed for up to { $steps } steps. One that is still moving then “repeats” if the moves of its second half have a period, and “wanders” if not.
caption-start = Each walk starts on square { $square }.
caption-crop = The picture shows only the part from { $from } to { $to }.
caption-farthest-shown = { $moves ->
    [one] Its farthest square is 1 move away.
   *[other] Its farthest square is { $moves } moves away.
}
caption-starts = { $ends ->
    [one] The starts from { $low } to { $high } end on one square.
   *[other] The starts from { $low } to { $high } end on { $ends } different squares.
}
caption-template = The option “{ $option }” is { $value }.
caption-distances = Each square shows the fewest moves that reach it from square { $square }.
caption-obstacles = Every { $square } is an obstacle, on which no move may land. Routes stay inside the window that is shown.
caption-obstacles-of-rider = Every { $square } is an obstacle, which a move may pass over but not land on. Routes stay inside the window that is shown.
caption-farthest = { $squares ->
    [one] { $moves ->
        [one] Of the { $squares } square within radius { $radius }, the farthest is { $moves } move away.
       *[other] Of the { $squares } square within radius { $radius }, the farthest is { $moves } moves away.
    }
   *[other] { $moves ->
        [one] Of the { $squares } squares within radius { $radius }, the farthest is { $moves } move away.
       *[other] Of the { $squares } squares within radius { $radius }, the farthest is { $moves } moves away.
    }
}
caption-window = { $squares ->
    [one] There is { $squares } square within radius { $radius }.
   *[other] There are { $squares } squares within radius { $radius }.
}
caption-placing-freely = Each { $piece } goes on the lowest empty square.
caption-placing-alone = Each { $piece } goes on the lowest empty square that no other attacks.
caption-placing-avoiding-all = Each player in turn puts a piece on the lowest empty square that no piece attacks.
caption-placing-avoiding-other = Each player in turn puts a piece on the lowest empty square that the other does not attack.
caption-placing-avoiding-others = Each player in turn puts a piece on the lowest empty square that no other player attacks.
caption-placing-avoiding-previous = Each player in turn puts a piece on the lowest empty square that the player before does not attack.
caption-numbering = Each square shows its number.
caption-values-from-file = Square n shows term n of the given file.
caption-formula = Square n, whose position is (x, y), has the value { $formula }.
caption-mex = Each square in order gets the least value, from 0 up, that no lower square a { $piece }’s move away has.
caption-test-of-number = Each square is tested by its number, n.
caption-test-of-cell = Each square is tested by its number, n, and its position, (x, y).
caption-in-panel = Panel { $panel }: { $sentence }
premise-digit-stream = In order, the squares hold the digits of 0, 1, 2 and so on, one each.
premise-prime-factor-stream = In order, the squares hold 1 and then the prime factors of 2, 3, 4 and so on, one each.
premise-divisor-stream = In order, the squares hold the divisors of 1, 2, 3 and so on, one each.

## The rule that $who follows. A narrator gives it as an .order, and a panel's heading in .brief.

rule-leaps = { CAPITAL($who) } moves to { $target }.
    .order = move to { $target }
rule-slides = { CAPITAL($who) } slides, over any { $blocker-plural }, to { $target }.
    .order = slide, over any { $blocker-plural }, to { $target }
rule-sees = On each line, { $who } sees the first { $square }, unless a { $blocker } is in the way. It moves to { $target }.
    .order = look for the first { $square } on each line, unless a { $blocker } is in the way; move to { $target }
rule-sees-and-leaps = { CAPITAL($who) } sees each { $square } one leap away, and the first on each line unless a { $blocker } is in the way. It moves to { $target }.
    .order = look for each { $square } one leap away, and the first on each line unless a { $blocker } is in the way; move to { $target }
rule-anywhere = { CAPITAL($who) } moves in any direction to the nearest { $square }.
    .order = move in any direction to the nearest { $square }
rule-seeks = { CAPITAL($who) } heads for the lowest unvisited square, by a shortest route over unvisited ones. Of several routes it takes the one with the least sum.
    .order = head for the lowest unvisited square, by a shortest route over unvisited ones
rule-shuns-crowds = A square with more than { $count } visited squares one move away is crowded. It takes a crowded one only if it must, and then the least crowded.
    .order = shun those with more than { $count } visited squares one move away
rule-visits = { $visits ->
    [2] It may land on each square twice.
   *[other] It may land on each square up to { $visits } times.
}
    .order = { $visits ->
        [2] land on each square twice at most
       *[other] land on each square up to { $visits } times
    }
rule-visits-vary = Each walk has its own limit: it may land on each square { $least } to { $most } times.
rule-visits-vary-without-limit = Each walk has its own limit: it may land on each square { $least } or more times.
rule-revisits-freely = It may return to any square.
    .order = return to any square freely
rule-backs-up = When trapped, it backs up until it has a free move.
    .order = back up when trapped
only-new-direction = It never moves the same way twice running.
    .order = never move the same way twice running
    .brief = never the same way twice running
only-new-ring = It may move only to another ring of squares around the first.
    .order = always change ring
    .brief = always changing ring
only-coprime = It moves only to a number that shares no factor with the one it leaves.
    .order = move only to a number that shares no factor with the last
    .brief = only to a coprime number
only-above-count = It moves only to a number above the count of squares visited.
    .order = stay above the count of squares visited
    .brief = only above the count of squares visited
only-gap-over = It may make only a move that changes the number by more than { $amount }.
    .order = change the number by more than { $amount }
    .brief = changing the number by more than { $amount }

## More of a rule, with the same forms

rule-ties = Ties go to { $merits }.
    .order = ties go to { $merits }
    .brief = ties: { $merits }
rule-reach-route = { $steps ->
    [one] A route may take up to { $steps } step.
   *[other] A route may take up to { $steps } steps.
}
    .brief = { $steps ->
        [one] routes of up to { $steps } step
       *[other] routes of up to { $steps } steps
    }
rule-reach-line = { $moves ->
    [one] It looks up to { $moves } move along a line.
   *[other] It looks up to { $moves } moves along a line.
}
    .brief = { $moves ->
        [one] looks { $moves } move along a line
       *[other] looks { $moves } moves along a line
    }
rule-reach-around = { $squares ->
    [one] It looks up to { $squares } square around.
   *[other] It looks up to { $squares } squares around.
}
    .brief = { $squares ->
        [one] looks { $squares } square around
       *[other] looks { $squares } squares around
    }

## The square that a rule picks

target-lowest = the lowest { $square }
target-highest = the highest { $square }
target-nearest = the nearest { $square }
target-farthest = the farthest { $square }
target-with = the { $square } with { $merit }
target-described-with = any { $square }, and of those to the one with { $merit }
target-or-else = { $wanted } or, if there is none, to { $other }
target-preferring = any { $square }, but to { $merit } if it can
target-min-euclid = the { $square } nearest to the first square
target-max-euclid = the { $square } farthest from the first square
target-min-taxicab = the { $square } nearest to the first square along rows and columns
target-max-taxicab = the { $square } farthest from the first square along rows and columns
target-min-ring = the { $square } in the innermost ring around the first square
target-max-ring = the { $square } in the outermost ring around the first square
target-min-x = the { $square } farthest to the left
target-max-x = the { $square } farthest to the right

## Kinds of square

square-any = square
square-prime = prime
square-non-prime = non-prime
square-unvisited = unvisited square
square-unvisited-prime = unvisited prime
square-unvisited-non-prime = unvisited non-prime
square-allowed = allowed square
# One of those that a rider sees.
square-of-these = one
square-visited = visited square
    .plural = visited squares
square-used-up = used-up square
    .plural = used-up squares
square-where = { $square } where { $test }
square-within-rings = { $square } fewer than { $rings } rings out from the first
square-sharing-no-digit = { $square } that shares no digit with the one it leaves
square-sharing-no-digit-in-base = { $square } that, in base { $base }, shares no digit with the one it leaves

## What the best square has, by each key

merit-lowest = the lowest { $formula }
merit-highest = the highest { $formula }
merit-kind = a { $square }
merit-with-floor = { $merit }, counting any fewer than { $floor } as { $floor }
min-number = the lowest number
max-number = the highest number
min-divisors = the fewest divisors
max-divisors = the most divisors
min-prime = a non-prime
max-prime = a prime
min-digit-sum = the lowest digit sum
max-digit-sum = the highest digit sum
min-euclid = the least straight distance from the first square
max-euclid = the greatest straight distance from the first square
min-taxicab = the least distance from the first square along rows and columns
max-taxicab = the greatest distance from the first square along rows and columns
min-ring = the innermost ring around the first square
max-ring = the outermost ring around the first square
min-crowding = the fewest visited squares one move away
max-crowding = the most visited squares one move away
min-visits = the fewest visits
max-visits = the most visits
min-gap = the number nearest to its own
max-gap = the number farthest from its own
min-x = the leftmost column
max-x = the rightmost column
min-left-turn = the smallest left turn
max-left-turn = the largest left turn
min-digit-stream = the lowest digit
max-digit-stream = the highest digit
min-prime-factor-stream = the lowest factor
max-prime-factor-stream = the highest factor
min-divisor-stream = the lowest divisor
max-divisor-stream = the highest divisor
min-length = the shortest move
max-length = the longest move
min-gpf = the lowest greatest prime factor
max-gpf = the greatest prime factor
min-omega = the fewest different prime factors
max-omega = the most different prime factors
min-bigomega = the fewest prime factors, counting repeats
max-bigomega = the most prime factors, counting repeats
min-proddigits = the lowest digit product
max-proddigits = the highest digit product

## A key's $value under a square's number. There is room for about ten letters on each of two lines.

note-divisors = { $value ->
    [one] { $value } divisor
   *[other] { $value } divisors
}
note-prime = { $value ->
    [1] prime
   *[0] not prime
}
note-digit-sum = sum { $value }
note-euclid = distance { $value }
note-taxicab = distance { $value }
note-ring = ring { $value }
note-crowding = { $value } nearby
note-not-crowded = uncrowded
note-crowded = crowded by { $value }
note-visits = { $value ->
    [one] { $value } visit
   *[other] { $value } visits
}
note-gap = { $value } apart
note-x = x = { $value }
note-left-turn = { $value }° left
note-digit-stream = holds { $value }
note-prime-factor-stream = holds { $value }
note-divisor-stream = holds { $value }
note-length = { $value } away
note-gpf = factor { $value }
note-omega = { $value ->
    [one] { $value } factor
   *[other] { $value } factors
}
note-bigomega = { $value ->
    [one] { $value } factor
   *[other] { $value } factors
}
note-proddigits = product { $value }
note-yes = yes
note-no = no
note-value = value { $value }

## Other notes under a square's number

cell-start = start
cell-trapped = trapped
cell-unvisited = unvisited
cell-barred = barred
cell-goal = goal
cell-step = step { $step }
cell-turn = turn { $turn }
cell-leads-to = →{ $square }
cell-moving = moving

## Formulas

formula-floor = floor({ $fraction })
formula-remainder = { $number } mod { $divisor }
formula-cell = ({ $x }, { $y })
formula-visits = the count of visits to { $cell }
formula-last-visit = the step of the last visit to { $cell }
formula-steps-since = the count of steps since the last visit to { $cell }
formula-last-term = the last term
formula-term-before-last = the term before last
formula-earlier = the term { $count } places back
formula-coordinate = the { $axis } of { $square }
formula-if = { $then } if { $test }, else { $otherwise }
test-and = { $first } and { $next }
test-or = { $first } or { $next }
test-prime = { $number } is prime
test-not-prime = { $number } is not prime
test-square = { $number } is a perfect square
test-not-square = { $number } is not a perfect square
test-visited = { $cell } has been visited
test-not-visited = { $cell } has not been visited
test-listed = { $number } is a term of the given file
test-not-listed = { $number } is not a term of the given file
test-odd = { $number } is odd
test-even = { $number } is even
test-own-prime = its number is prime
test-own-not-prime = its number is not prime
test-coprime = its number is coprime to the last
test-not-coprime = its number is not coprime to the last

## What each $name in a formula stands for

meaning-n = { $name } is the number of the square moved to
meaning-n-of-cell = n is the square’s number
meaning-square = { $name } is the number of the square moved to
meaning-from = “{ $name }” is the number of the square left
meaning-dx = { $name } is the change in x
meaning-dy = { $name } is the change in y
meaning-length = “{ $name }” is the move’s length, squared
meaning-step = “{ $name }” counts the moves, from 1
meaning-walker = “{ $name }” is the number of the piece that moves, from 1
meaning-number = “{ $name }” is the square’s number
meaning-divisors = “{ $name }” counts the number’s divisors
meaning-digit-sum = “{ $name }” adds up the number’s digits
meaning-euclid = “{ $name }” is the distance from the first square, squared
meaning-taxicab = “{ $name }” is the distance from the first square along rows and columns
meaning-ring = “{ $name }” counts a king’s steps from the first square
meaning-crowding = “{ $name }” counts the visited squares one move away
meaning-visits = “{ $name }” counts the earlier landings on the square
meaning-gap = “{ $name }” is how much the move changes the number
meaning-left-turn = “{ $name }” is the turn to the left, in millionths of a degree
meaning-digit-stream = “{ $name }” is what the square holds, if the digits of 0, 1, 2 and so on are dealt out in order
meaning-prime-factor-stream = “{ $name }” is what the square holds, if 1 and the prime factors of 2, 3, 4 and so on are dealt out in order
meaning-divisor-stream = “{ $name }” is what the square holds, if the divisors of 1, 2, 3 and so on are dealt out in order
meaning-new-direction = “{ $name }” is 1 if the move differs from the last
meaning-new-ring = “{ $name }” is 1 if the move changes ring
meaning-above-count = “{ $name }” is 1 if the number is above the count of squares visited
meaning-gap-over = “{ $name }” is 1 if the number changes by more than the given amount
meaning-sqrtint = { $name } is the square root, rounded down
meaning-numdiv = { $name } counts the divisors
meaning-sigma = { $name } adds up the divisors
meaning-eulerphi = { $name } is Euler’s totient
meaning-moebius = { $name } is the Möbius function
meaning-omega = { $name } counts the different prime factors
meaning-bigomega = { $name } counts the prime factors, with repeats
meaning-lpf = { $name } is the least prime factor
meaning-gpf = { $name } is the greatest prime factor
meaning-hammingweight = { $name } counts the ones in binary
meaning-bitand = { $name } keeps the bits that both numbers have
meaning-bitxor = { $name } keeps the bits that just one number has
meaning-sumdigits = { $name } adds up the digits
meaning-proddigits = { $name } multiplies the digits
meaning-shareddigits = { $name } counts the different digits that both numbers have
meaning-value = { $name }(n) is term n of the given file
meaning-at = { $name }(x, y) is the number of the square at (x, y), or −1 off the board
meaning-visited = (x, y) is the position of the square moved to
meaning-lastvisit = (x, y) is the position of the square moved to, and an unvisited square’s last visit counts as step −1
meaning-earlier = a term before the start counts as −1

## The legend

legend-start = start
legend-start-on = start { $square }
legend-step-on = step { $step } on { $square }
legend-trapped = trapped
legend-trapped-on = trapped on { $square }
legend-all-trapped = all { $count } trapped
legend-goal-on = goal { $square }
legend-goal = goal
legend-still-moving = still moving
legend-still-moving-at = still moving at step { $step }
legend-period = one period: steps { $first } to { $last }
legend-repeats = repeats
legend-wanders = wanders
legend-obstacles = obstacles
legend-outlasting = { $steps ->
    [one] still moving after { $steps } step
   *[other] still moving after { $steps } steps
}
legend-outlasting-or-more = { $steps ->
    [one] still moving after { $steps } step or more
   *[other] still moving after { $steps } steps or more
}
legend-goes-on = the walk goes on
legend-blocker = blocker
legend-barred = barred by the rule
legend-barred-moves = { $count } barred by the rule
legend-blockers = { $count ->
    [one] { $count } blocker
   *[other] { $count } blockers
}
legend-blockers-of-last = { $count ->
    [one] { $count } blocker at the last trap
   *[other] { $count } blockers at the last trap
}
legend-lowest-unvisited = lowest unvisited
legend-lowest-unvisited-square = lowest unvisited { $square }
legend-lowest-unvisited-of-kind = lowest unvisited { $kind } { $square }
legend-lowest-reachable = lowest unvisited that it could land on: { $square }
legend-no-route = no route to { $square }
legend-out-of-view = { $line }, out of view
legend-allowed = { $kind }
legend-inbound-run = inbound run
legend-backing-up = backing up
legend-later-visit = thin: a later visit
legend-visited = visited
legend-terms = in the sequence
legend-blend = other shades: fine mixtures of these
legend-walker-ends-on = { $walker } ends on { $square }
legend-direction = ±({ $x }, { $y })
legend-visit = visit { $number }
legend-unvisited-too = the same, but unvisited
legend-empty = empty
legend-rare = { $count ->
    [one] { $count } rare { $quantity }
   *[other] { $count } rare { $quantity-plural }
}
legend-others = { $count ->
    [one] { $count } other { $quantity }
   *[other] { $count } other { $quantity-plural }
}
legend-with-share = { $line }: { $share }
legend-all-others = all the others
legend-of-panels = { $panels }: { $line }
leaps-anywhere = the piece can go to any square
leaps-lines = the { $piece } goes any distance along these lines
leaps-several = where the { $piece } can leap
leaps-straight = { $squares ->
    [one] the { $piece } moves { $squares } square straight
   *[other] the { $piece } moves { $squares } squares straight
}
leaps-diagonal = { $squares ->
    [one] the { $piece } moves { $squares } square diagonally
   *[other] the { $piece } moves { $squares } squares diagonally
}
leaps-bent = the { $piece } leaps { $along } one way and { $across } across

## What the colour of a square stands for

quantity-distance = distance
    .plural = distances
quantity-end = end
    .plural = ends
quantity-largest = highest square
    .plural = highest squares
quantity-period = period
    .plural = periods
quantity-value = value
    .plural = values
value-distance = distance { $value }
value-end = ends on { $value }
value-largest = highest square { $value }
value-period = period { $value }
value-square = square { $value }
value-any = value { $value }
value-term = term { $value }
value-never-reached = never reached
value-obstacle = an obstacle
value-not-reached-inside = not reached inside the window
value-blank = blank

## The ends of a bar of colours

bar-step = step { $step }
bar-last-of-each = each panel’s last
bar-least-slope = slope 0°
bar-greatest-slope = 180°
bar-or-more = { $count } or more
bar-at-most = ≤ { $value }
bar-at-least = ≥ { $value }
bar-moves = moves

## Footnotes

footnote-in-order = In order: { $squares }
footnote-averaged = Each band is { $width } wide, averaged over neighbouring squares.
footnote-missing = { CAPITAL($kind) }: { $amount }.
footnote-rare = { $starts ->
    [one] Each rare { $quantity } has at most { $starts } start.
   *[other] Each rare { $quantity } has at most { $starts } starts.
}
footnote-logarithmic = The colour scale is logarithmic.
footnote-logarithmic-names = Few starts share their { $quantity }, so colour shows its number. The scale is logarithmic.
footnote-magnified = { $squares ->
    [one] The pattern is magnified: each speck is a square within { $squares } square.
   *[other] The pattern is magnified: each speck is a square within { $squares } squares.
}
footnote-magnified-starts = { $squares ->
    [one] The pattern is magnified: each speck is a start within { $squares } square.
   *[other] The pattern is magnified: each speck is a start within { $squares } squares.
}
footnote-parity = On a chessboard every move would change colour, so odd and even distances make two patterns, interleaved.
footnote-grid = Each cell is one walk, and shows { $shown }.
footnote-shared-cells = Along an axis of over { $count } values, neighbours share a cell, which shows the highest.

## The axes of a plot

axis-start = start
axis-walks = the walks in order of { $names }
axis-end = the square of the trap
axis-steps = steps until trapped
axis-squares = squares visited until trapped
axis-largest = the highest square visited
axis-period = the period, in steps
axis-logarithmic = { $shown }, on a logarithmic scale

## Labels of marks, and what is told of the square under a pointer

label-term = a({ $index }) = { $square }
label-visit = { $square }, { $facts }
label-facts = { $square }: { $facts }
label-within = { $moves ->
    [one] within { $moves } move
   *[other] within { $moves } moves
}
facts-position = { $square } · ({ $x }, { $y })
facts-with-position = { $square } · ({ $x }, { $y }) · { $facts }
facts-visits = { $visits ->
    [one] { $visits } visit, the last at step { $step }
   *[other] { $visits } visits, the last at step { $step }
}
facts-taken = { $player }, turn { $turn }
facts-chosen = chosen
facts-visited = visited
facts-visited-at = visited, step { $step }
facts-of-walk = { $rule } · { $outcome }

## The headings of close-ups

heading-start = The start
heading-step = Step { $step }
heading-step-to = Step { $step }, to { $square }
heading-trap = The trap
heading-around = Around { $square }
heading-closing-in = Closing in
heading-last-steps = The last steps
heading-around-start = The squares around the start
heading-magnified-start = The start, in its own colours
heading-odd-distances = Odd distances
heading-even-distances = Even distances
heading-first-starts = The first starts
heading-pattern = The pattern
heading-first-turns = The first turns
heading-first-squares = The first squares
heading-across = { $squares ->
    [one] { $squares } square across
   *[other] { $squares } squares across
}
heading-recolored = { $heading }, recoloured
heading-lettered = { $letter }  { $heading }

## Above a panel of a comparison: how it differs from the others

panel-heading = { CAPITAL($differences) }
panel-heading-after-name = { $name }, { $differences }
panel-heading-after-question = { $name } { $differences }
panel-heading-with-entry = { $heading } ({ $entry })
panel-walk-of = The { $piece }’s walk
panel-from = from { $square }
panel-seeks = seeks the lowest square
panel-rule = { $rule-brief }
panel-any-square = any square
panel-only = only a { $square }
panel-visits = { $visits ->
    [one] { $visits } visit a square
   *[other] { $visits } visits a square
}
panel-unlimited-visits = unlimited visits
panel-walkers = { $count ->
    [one] { $count } walker
   *[other] { $count } walkers
}
panel-backs-up = backs up
panel-never-backs-up = never backs up
panel-slides-over = slides over visited squares
panel-trace = a given trace
panel-option = { $option } { $value }

## Beneath a panel of a comparison

result-trapped = { $steps ->
    [one] trapped on { $square } after { $steps } step
   *[other] trapped on { $square } after { $steps } steps
}
result-all-trapped = { $steps ->
    [one] all trapped after { $steps } step
   *[other] all trapped after { $steps } steps
}
result-still-moving = { $steps ->
    [one] still moving after { $steps } step
   *[other] still moving after { $steps } steps
}
result-repeating = still moving, with a period of { $period }
result-some-moving = { $steps ->
    [one] { $moving } of { $count } still moving after { $steps } step
   *[other] { $moving } of { $count } still moving after { $steps } steps
}
result-first-steps-shown = { $result }; the first { $steps } shown
result-steps-shown = { $result }; { $first } to { $last } shown
result-running = step { $step }
result-farthest = { $moves ->
    [one] the farthest square is { $moves } move away
   *[other] the farthest square is { $moves } moves away
}
result-shares = { $shares } of the squares
result-values = values from { $low } to { $high }
result-all-blank = all blank

## The counters of an animation

counter-step = step
counter-square = square
counter-turn = turn
counter-distance = distance

## The narrator of a story

narration-numbering = Number the squares
narration-board = { CAPITAL($board) }
narration-start = Start on { $square }
narration-at-step = At step { $step } it is on { $square }
narration-leaps = { CAPITAL($leaps) }
narration-several-leaps = The { $piece } can move to any of these
narration-rule = { CAPITAL($rule-order) }
narration-rule-in-turn = In turn, { $rule-order }
narration-given-path = The given path
narration-shaded = Each { $kind } is shaded
narration-one-choice = { CAPITAL($who) } can only go to { $square }
narration-choices = { CAPITAL($who) } can go to { $squares }
narration-count-of-choices = { $count ->
    [one] { CAPITAL($who) } has { $count } choice
   *[other] { CAPITAL($who) } has { $count } choices
}
narration-needs = { $moves ->
    [one] { CAPITAL($who) } needs { $moves } move to reach { $square }
   *[other] { CAPITAL($who) } needs { $moves } moves to reach { $square }
}
narration-goes-to = { CAPITAL($who) } goes to { $square }
narration-list-growing = { $squares },
narration-list-cut = { $squares }, …
narration-backs-up = No move is left, so it backs up to { $square }
narration-returns = For the first time, it returns to a square: { $square }
narration-first-trapped = { CAPITAL($who) } is the first to be trapped, on { $square }
narration-where-next = Where can it go next?
narration-exits-visited = { $all ->
    [one] { $count } of { $all } exit already visited
   *[other] { $count } of { $all } exits already visited
}
narration-exits-closed = { $all ->
    [one] { $count } of { $all } exit visited or barred
   *[other] { $count } of { $all } exits visited or barred
}
narration-lines-blocked = { $count ->
    [one] { $count } line blocked by a visited square
   *[other] { $count } lines blocked by a visited square
}
narration-ways-visited = { $all ->
    [one] No route to the goal: { $count } of { $all } way already visited
   *[other] No route to the goal: { $count } of { $all } ways already visited
}
narration-ways-closed = { $all ->
    [one] No route to the goal: { $count } of { $all } way visited or barred
   *[other] No route to the goal: { $count } of { $all } ways visited or barred
}
# It is said of a $piece.
narration-trapped = { $steps ->
    [one] Trapped on { $square } after { $steps } step
   *[other] Trapped on { $square } after { $steps } steps
}
# Each is a $piece.
narration-all-trapped = { $steps ->
    [one] All { $count } trapped after { $steps } step
   *[other] All { $count } trapped after { $steps } steps
}
narration-goes-on = Step { $step }, and the walk goes on
narration-still-moving = Still moving at step { $step }
narration-empty-board = The empty board
narration-takes = { CAPITAL($player) } takes square { $square }, the lowest that is safe
narration-takes-alone = The lowest safe square is { $square }
narration-attack-dots = A dot marks a square that its player attacks
narration-play-goes-on = Play goes on in the same way

## What the terms of an OEIS entry are

terms-army = The terms are the squares of { $player }’s { $piece-plural }.
terms-army-alone = The terms are the squares of the { $piece-plural }.
terms-empty = The terms are the squares that stay empty.
terms-held = The terms are what the visited squares hold.
terms-unvisited = The terms are the squares that stay unvisited.
terms-at-distance = The terms count the squares at each distance.
terms-within-distance = The terms count the squares within each distance.

## The same for single entries. In a placement, $first and $second are the players.

terms-A018837 = The terms are the distances along the row to the right of the start.
terms-A274640 = Each term is one more than the value shown.
terms-A306291 = The terms are those squares, each once and in rising order.
terms-A326922 = Each term is a visited square’s distance from the first, squared.
terms-A328928 = Each term is a visited square’s distance from the first, along rows and columns.
terms-A328929 = Each term is the ring of a visited square.
terms-A383186 = The term of square n is the step at which the king reaches it.
terms-A392180 = The term of square n counts { $first }’s knights up to that square, less { $second }’s.
terms-A395357 = The term of square n is n if { $first } holds it, −n if { $second } does, and 0 if it is empty.
terms-A395486 = The term of a square is k if it holds { $first }’s kth knight, −k if it holds { $second }’s, and 0 if it is empty.
terms-A395506 = The terms are the turns at which the squares were taken.
terms-A395507 = The term of turn n is the rank of its square among all that are taken.
terms-A397055 = The terms are the turns at which the squares were taken, and 0 for an empty one.

## The titles of entries that share a placement with others. $first and $second are the players.

title-A392180 = How far { $first } is ahead of { $second }
title-A395357 = Each square’s number, signed by its army
title-A395486 = { CAPITAL($first) } counts up, and { $second } counts down
title-A395506 = The order in which the squares are taken
title-A395507 = Where each turn’s knight stands in the numbering
title-A397055 = The order in which the curve’s squares are taken

## The page of a gallery

gallery-title = Gallery
gallery-contents = Contents
gallery-key = Key to the markers
gallery-key-start = Start
gallery-key-trapped = Trapped
gallery-key-still-moving = Still moving
gallery-key-blockers = Squares that block its moves
gallery-key-unvisited = Lowest square that it could have visited, but never did
gallery-alt = { $title }: { $caption }
gallery-video = Video
gallery-slides = Slides
gallery-frames = Frames
gallery-play = Play
gallery-stop = Stop
gallery-explore = Explore
gallery-entry = OEIS { $entry }
gallery-details = Details
gallery-command = Command
gallery-footer = { $count ->
    [one] { $count } picture by hoofprint, with the command that draws it.
   *[other] { $count } pictures by hoofprint, each with the command that draws it.
}

## The names of the OEIS entries

entry-A018836 = Squares within n knight moves
entry-A018837 = Knight moves along the axis
entry-A018842 = Squares exactly n knight moves away
entry-A049604 = Knight moves from the corner
entry-A098498 = Squares within n knight moves of an edge
entry-A098500 = Squares within n knight moves of a corner
entry-A174344 = The x coordinate along the spiral
entry-A273059 = Greedy queens on the spiral
entry-A274640 = The spiral sudoku, plus one
entry-A274641 = The spiral sudoku
entry-A274923 = The y coordinate along the spiral
entry-A297740 = Squares within n zebra moves
entry-A306197 = How far each leaper gets
entry-A306291 = The squares on which the knight is trapped
entry-A306421 = Where the knight ends, by its visits
entry-A306527 = The knight under the arches
entry-A307188 = Greedy kings on the spiral
entry-A307422 = Where the diagonal knight ends
entry-A308312 = The knight on a finite spiral
entry-A308884 = The least label that no knight meets
entry-A308885 = Greedy knights on the spiral
entry-A309918 = How long the spiral knight lasts
entry-A316328 = The trapped knight, counted from 0
entry-A316334 = The diagonal knight, counted from 0
entry-A316335 = What the diagonal knight leaves out
entry-A316338 = What the trapped knight leaves out
entry-A316588 = The diagonal knight
entry-A316667 = The trapped knight
entry-A316668 = The diagonal king
entry-A316669 = The diagonal queen
entry-A316670 = The diagonal bishop
entry-A316671 = The diagonal ferz
entry-A316884 = The spiral ferz
entry-A317105 = The trapped camel, counted from 0
entry-A317106 = The trapped camel
entry-A317107 = What the trapped camel leaves out
entry-A317416 = The trapped giraffe
entry-A317438 = The trapped (1,5)-leaper
entry-A317467 = The spiral alfil
entry-A317471 = The trapped zebra
entry-A317620 = The trapped stag
entry-A317916 = The trapped (2,5)-leaper
entry-A323469 = How long the (1,m)-leaper lasts
entry-A323470 = The steps of the (1,m)-leaper
entry-A323471 = Where the (1,m)-leaper ends
entry-A323472 = Where the (1,m)-leaper ends, counted from 0
entry-A323749 = How long each leaper lasts
entry-A323750 = Where each leaper ends
entry-A323808 = The knight that backs up
entry-A323809 = The knight that backs up, counted from 0
entry-A323810 = The diagonal knight that backs up
entry-A323811 = The diagonal knight that backs up, counted from 0
entry-A326413 = The digit knight that leans left
entry-A326916 = The digit knight
entry-A326918 = The digit knight’s digits
entry-A326922 = The homing knight’s distances
entry-A326924 = The homing knight
entry-A326931 = Where the homing knight ends
entry-A327131 = The hexagonal knight
entry-A327132 = The hexagonal knight on a finite board
entry-A328698 = The digit knight that turns left
entry-A328894 = How long the digit knight lasts
entry-A328908 = The taxicab knight
entry-A328909 = The inner-ring knight
entry-A328928 = The taxicab knight’s distances
entry-A328929 = The inner-ring knight’s rings
entry-A329022 = The diamond knight
entry-A329518 = The wary knight
entry-A329519 = The warier knight
entry-A329520 = How long the crowd-shy knight lasts
entry-A330008 = The prime-seeking knight
entry-A330979 = From prime to nearest prime
entry-A332767 = From composite to nearest composite
entry-A333683 = How long the hexagonal knight lasts
entry-A333684 = Where the hexagonal knight ends
entry-A333713 = The divisor king, ties low
entry-A333714 = The divisor king
entry-A335816 = The frugal king
entry-A335844 = The frugal knight
entry-A335856 = The prime-seeking king
entry-A335899 = The frugal ferz
entry-A336038 = The restless king
entry-A336092 = The frugal king, ties high
entry-A336208 = The restless knight
entry-A336402 = The queen among the nearest primes
entry-A336413 = The rook among the nearest primes
entry-A336446 = The queen among the lowest primes
entry-A343178 = How long the (m,m+1)-leaper lasts
entry-A343356 = The prime-factor knight’s factors
entry-A343385 = The prime-factor knight
entry-A343388 = The divisor-list knight’s divisors
entry-A343389 = The divisor-list knight
entry-A343530 = The knight that shares no digit, by base
entry-A343563 = The digit-sum knight
entry-A344046 = The knight that seeks the lowest square
entry-A344129 = How many knight moves?
entry-A344230 = The knight in the corner
entry-A344325 = The jump that shares no digit
entry-A358150 = The knight that outruns its count
entry-A358278 = The ring-changing knight
entry-A361377 = The coprime knight
entry-A362027 = The nearest-number knight
entry-A375925 = The long-striding king, counted from 1
entry-A377015 = The knight that may return
entry-A383183 = The prime-seeking king, counted from 0
entry-A383184 = The prime-seeking king on the diamond
entry-A383185 = The long-striding king
entry-A383186 = When the long-striding king reaches each square
entry-A383187 = The long-striding king on the diamond
entry-A392177 = Red and black knights: the black ones
entry-A392178 = Red and black knights: the red ones
entry-A392179 = Red and black knights: the empty squares
entry-A392180 = Red and black knights: Black’s lead
entry-A392182 = Red and black knights in a corner
entry-A392183 = Red and black knights in a corner: the red ones
entry-A393433 = The knight on the snake
entry-A393450 = Red and black kings
entry-A393472 = Where the snake knight ends
entry-A393473 = How long the snake knight lasts
entry-A394234 = How long the diagonal knight lasts
entry-A395348 = Red and black queens
entry-A395357 = Red and black knights: the signed squares
entry-A395362 = Greedy knights on hexagons
entry-A395365 = Red and black knights on hexagons
entry-A395439 = Three knights in turn
entry-A395444 = Eight knights in turn
entry-A395486 = Red and black knights, counted by colour
entry-A395506 = Red and black knights: the turns
entry-A395507 = Red and black knights: the order of the turns
entry-A395646 = Knights of three colours: the second
entry-A396103 = The spiral spider
entry-A396330 = Knights of three colours, in a cycle
entry-A396461 = Knight, antelope and ferz in a corner
entry-A396653 = Knights of three colours on hexagons
entry-A397052 = Knights along the Hilbert curve: the black ones
entry-A397054 = Knights along the Hilbert curve: the empty squares
entry-A397055 = Knights along the Hilbert curve: the turns
entry-A397183 = The diamond knight, counted from 0
entry-A398194 = The spiral civet
entry-A398717 = The trapped priest
entry-A398779 = The trapped knight-alfil
entry-A398965 = The trapped carpenter
entry-A399158 = The spiral dabbaba
entry-A399160 = The spiral ferz-alfil
entry-A399167 = The spiral leopard
entry-A399315 = The spiral squirrel
entry-A400005 = Knights of three colours: the first
entry-A400593 = The king of the greatest prime factor
entry-A400596 = The king of the fewest primes
entry-A400598 = The low digit-sum king
entry-A400599 = The digit-product king
entry-A400911 = The high digit-sum king
