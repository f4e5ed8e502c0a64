//! Random options get a result or an error, and never a panic.

use std::process::Command;

use fastrand::Rng;

use crate::checks::{ends_in_order, seeds};
use crate::support::Sandbox;

/// Options, each with fair values that reach to its extremes but keep the work small. A tab
/// stands for a space within a value.
type Options = &'static [(&'static str, &'static str)];

const PLACE: Options = &[
    ("board", "spiral diagonal diamond half-plane quadrant hex"),
    ("piece", "knight king wazir ferz alfil 1,7 0,9 gnu king+3,4 1,40"),
    ("first", "0 1"),
];
const START: Options = &[("start", "1 2 8 42 780 1e6 1e15 1e17")];
const RULE: Options = &[
    ("prefer", "max:number min:divisors max:prime,min:euclid min:left-turn max:crowding=3 max:x"),
    ("prefer", "min:visits max:gap min:digit-stream min:divisor-stream min:prime-factor-stream"),
    ("only", "new-direction new-ring coprime above-count gap-over=9 gap-over=4e9"),
    ("visits", "1 2 255 1e12 unlimited"),
    ("backtrack", ""),
];
const WALK: Options = &[("piece", "999,1000 0,1000"), ("terms", "key"), ("offset", "-1e17 0 1e17")];
const DISTANCE: Options = &[("radius", "0 1 2 7 60")];
const SWEEP: Options = &[("report", "end steps squares")];
const LOOK: Options = &[
    ("theme", "dark light classic"),
    ("plain", ""),
    ("cell", "0.01 0.5 1 7 60 2000"),
    (
        "title",
        "x ♞ <&> Daniël 漢字 \u{202e}\u{301} WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    ),
    ("color-by", "step direction visits none"),
    ("colormap", "viridis rainbow"),
    ("steps", "0..0 0..1 1..1 3..20 40..1e12"),
    ("crop", "0,0,0,0 -3,-3,3,3 0,0,900,0 -8e8,-8e8,8e8,8e8 8e8,8e8,8e8,8e8 -9,9,-5,5"),
    ("line-width", "0.05 1 30 200 0.5pt 1in"),
    ("axes", ""),
    ("line-color", "red #000"),
    ("background", "transparent white #123456"),
    ("labels", "auto none squares values"),
    ("markers", "none start end,blockers unvisited"),
];
const MOTION: Options = &[
    ("animation", "story draw"),
    ("fps", "1 7 60 120"),
    ("hold", "0 0.01 0.3"),
    ("plays", "1 2 65535"),
    ("poster", ""),
    ("max-bytes", "1 3kB 1GB"),
];
const MOVEMENT: Options = &[
    ("board", "snake hex"),
    ("piece", "rook bishop queen nightrider anywhere knight+rook"),
    ("slide", "first any"),
    ("reach", "1 2 40"),
];
const INVENTION: Options = &[
    ("prefer", "max:gpf(n) min:length min:n%7,max:x^2+y^2 max:n^9 min:1\\x min:sigma(from+step)"),
    ("only", "isprime(n) 0 dx>0 shareddigits(n,from)==0 if(step%2,length==5,1)"),
    ("walkers", "1 2 9 1000"),
    ("seek", ""),
    ("start", "(0,0) (3,4) (8e8,8e8)"),
];
const QUERY: Options = &[
    ("terms", "n x*y unvisited at-distance within-distance 9^n"),
    ("where", "0 n%2 isprime(n)"),
    ("add-column", "n+1 omega(n)"),
];
const EXPLAINED: Options = &[("explain", "step=1 a(2) end largest 10")];
const PLACEMENT: Options = &[
    ("players", "1 2 8 knight\tqueen 1,40\tking\trook"),
    ("avoid", "others all previous"),
    ("mex", ""),
];
const VALUES: Options = &[("value", "0 n isprime(n) x*y n%5 moebius(n) 9^n 2^62*(n%2*2-1) 1\\x")];
const FAMILY: Options = &[("report", "end steps squares largest"), ("starts", "1..1 1..5")];
const COMPARISON: Options = &[("same-scale", ""), ("no-same-scale", "")];
const FIGURE: Options = &[
    ("dpi", "18 96"),
    ("font-size", "4 8pt 30 2000"),
    ("hide", "title legend,bars caption,close-ups narration"),
    ("caption", "x <&> 漢字 WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"),
    ("mark", "1 1:WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW (0,0):é start end largest unvisited step=1"),
    ("highlight", "0 1 isprime(n) x>y"),
    ("close-up", "1 (0,0) start end step=1 a(2)"),
];
const TALK: Options = &[
    ("animation", "story draw slides"),
    ("chapters", "board rule run trap result board,result"),
    ("slow-steps", "0 1 9"),
];
const MEMORY: Options = &[
    ("board", "hilbert hex diagonal"),
    ("piece", "knight king queen 1,40 anywhere"),
    (
        "only",
        "!visited(x,y+1) step-lastvisit(x,y)>9 n!=earlier(2) visited(2^62,-2^62) listed(n%3+1)",
    ),
    (
        "only",
        "earlier(step) earlier(0) at(x+8e8,y) lastvisit(x-dx,y+16)<9^9 visits<=visited(x-99,y)",
    ),
    ("prefer", "min:xof(earlier(1))*yof(n) max:lastvisit(x+1,y) min:earlier(1e6) min:n%(walker+8)"),
    ("visits", "1 3 255 unlimited"),
    ("walkers", "1 2 9"),
    ("start", "1 42 1e17 (8e8,8e8)"),
    ("values", "values.txt"),
];
const OBSTACLES: Options = &[
    ("board", "hilbert hex quadrant"),
    ("piece", "wazir knight queen"),
    ("obstacles", "0 1 isprime(n) at(x+1,y)%3 1\\x visited(x,y) listed(n)"),
    ("values", "values.txt"),
];
const TERMS: Options = &[
    ("transform", "sums differences distinct,records sort inverse sums,sums,sums,inverse,sort"),
    ("offset", "-1e17 0 7 1e17"),
];
const PAPER: Options = &[
    ("language", "en de own.ftl"),
    ("axes", ""),
    ("line-width", "0.01pt 0.5pt 2mm 1in"),
    ("theme", "{accent='teal'} {base='light',board='black',accent='#fff'}"),
];
const WRONG: &str = "|-1|0|1e999|NaN|inf|-0|1e-320|18446744073709551616|9223372036854775807|..|\
    1..|0x0|,|+|=|:|é|#é1|#12345é|1,|min:|1e|(|\t|\n";

fn one_of(random: &mut Rng, values: &str, separator: char) -> String {
    random.choice(values.split(separator).collect::<Vec<_>>()).unwrap().to_owned()
}

/// What `command` must be given, since its defaults are slow, and the options that it may get.
fn options(command: &str) -> (Options, Vec<Options>) {
    const STEPS: (&str, &str) = ("max-steps", "0 1 2 9 60 300");
    const STARTS: (&str, &str) = ("starts", "1..1 1..2 5..90 1..400 99999999999999990..1e17");
    const VARY: (&str, &str) =
        ("vary", "visits=1..3 piece=knight\tcamel\tqueen start=1..1 first=0..1");
    const RADIUS: (&str, &str) = ("radius", "0 1 2 7 60");
    match command {
        "walk" => (&[STEPS], vec![PLACE, START, RULE, WALK, LOOK, MOTION]),
        "walk --reach 30" => (&[STEPS], vec![MOVEMENT, INVENTION, QUERY, EXPLAINED, FIGURE, TALK]),
        "walk --reach 9" => (&[STEPS], vec![MEMORY, MEMORY, TERMS, PAPER, FIGURE, TALK]),
        "distance --reach 9" => (&[RADIUS], vec![OBSTACLES, OBSTACLES, TERMS, PAPER, TALK]),
        "sweep --reach 9 --report period" => (&[STARTS, STEPS], vec![&MEMORY[..6], TERMS, PAPER]),
        "place --board hilbert" => (&[RADIUS], vec![PLACEMENT, TERMS, PAPER, TALK]),
        "distance" => (&[], vec![PLACE, START, DISTANCE, LOOK, MOTION]),
        "distance --reach 30" => (&[], vec![MOVEMENT, DISTANCE, QUERY, FIGURE, TALK]),
        "sweep" => (&[STARTS, STEPS], vec![PLACE, RULE, SWEEP, LOOK]),
        "sweep --reach 30" => (&[VARY, STEPS], vec![PLACE, FAMILY, LOOK, &FIGURE[..4]]),
        "compare" => (&[VARY, STEPS], vec![COMPARISON, LOOK, FIGURE, &TALK[..1]]),
        "place" => (&[RADIUS], vec![PLACE, PLACEMENT, &MOVEMENT[..2], LOOK, FIGURE, TALK]),
        _ => (&[RADIUS], vec![&PLACE[..1], VALUES, QUERY, LOOK, FIGURE, TALK]),
    }
}

pub fn arguments(random: &mut Rng, command: &str) -> Vec<String> {
    let (needed, groups) = options(command);
    let mut given = needed.to_vec();
    given.push(match random.u8(..5) {
        0 => ("width", "16 161 0.5in 20mm"),
        _ => ("size", "16x16 17x301 301x17 64x48 161x91 400x400 640x360 20mmx10mm"),
    });
    if command.contains("--reach 9") && random.u8(..4) == 0 {
        given.extend([("size", "A6 A4-landscape letter A0"), ("dpi", "18")]);
        given.retain(|(option, _)| *option != "width");
    }
    given.push(("max-memory", "40MB 1.5GB"));
    let mut outputs = "a.png a.png a.svg a.pdf a.jpg a.webp a.txt a.csv a.json".to_owned();
    if !command.starts_with("sweep") {
        given.push(("duration", "0.02 0.3 0.7"));
        outputs += " a.gif a.gif a.gif a.gif f/%d.png";
    }
    if command.starts_with("distance") && random.bool() {
        given.push(("to", "1 2 13 500 (3,4)"));
    }
    given.extend(groups.concat().into_iter().filter(|_| random.u8(..4) == 0));
    let wrong = random.usize(..5 * given.len());
    let flags = given.into_iter().enumerate().map(|(place, (option, values))| match values {
        "" => format!("--{option}"),
        _ if place == wrong => format!("--{option}={}", one_of(random, WRONG, '|')),
        _ => format!("--{option}={}", one_of(random, values, ' ').replace('\t', " ")),
    });
    let mut flags: Vec<String> = flags.collect();
    flags.push(format!("--output={}", one_of(random, &outputs, ' ')));
    flags
}

/// `hoofprint` with the arguments in `line`. On Linux it has no more than 2 GB of memory.
fn capped(sandbox: &Sandbox, line: &str) -> Command {
    let plain = sandbox.command(line);
    if !cfg!(target_os = "linux") {
        return plain;
    }
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -v 1953125 && exec "$0" "$@""#]).arg(plain.get_program());
    // Each thread reserves addresses, so the cap must not meet a machine with many cores.
    shell.args(plain.get_args()).env("RAYON_NUM_THREADS", "2").current_dir(sandbox.folder());
    shell
}

fn try_options(command: &str, count: u64) {
    let results = seeds(count).filter(|seed| {
        let (sandbox, flags) = (Sandbox::new(), arguments(&mut Rng::with_seed(*seed), command));
        sandbox.write("values.txt", "1 3\n2 1\n3 40\n");
        sandbox.write("own.ftl", "language-tag = ar\ntitle-trapped = { $steps } ♞ <&>\n");
        let output = capped(&sandbox, command).args(&flags).output().unwrap();
        let case = format!("hoofprint {command} {}", flags.join(" "));
        let succeeded = ends_in_order(&output, &case);
        assert_eq!(sandbox.list(".").len(), 2 + usize::from(succeeded), "{case}");
        succeeded
    });
    assert!(results.count() as u64 > count / 4, "too few requests got past the checks");
}

#[test]
fn walk_takes_any_options() {
    try_options("walk", 300);
}

#[test]
fn distance_takes_any_options() {
    try_options("distance", 150);
}

#[test]
fn sweep_takes_any_options() {
    try_options("sweep", 150);
}

#[test]
fn an_invented_walk_takes_any_options() {
    try_options("walk --reach 30", 200);
}

#[test]
fn a_riders_distances_take_any_options() {
    try_options("distance --reach 30", 80);
}

#[test]
fn a_family_takes_any_options() {
    try_options("sweep --reach 30", 80);
}

#[test]
fn compare_takes_any_options() {
    try_options("compare", 80);
}

#[test]
fn place_takes_any_options() {
    try_options("place", 100);
}

#[test]
fn board_takes_any_options() {
    try_options("board", 100);
}

#[test]
fn rules_that_remember_and_what_came_with_them_take_any_options() {
    try_options("walk --reach 9", 120);
    try_options("distance --reach 9", 60);
    try_options("sweep --reach 9 --report period", 50);
    try_options("place --board hilbert", 30);
}
