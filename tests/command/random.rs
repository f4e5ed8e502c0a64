//! Random options get a result or an error, and never a panic.

use fastrand::Rng;

use crate::checks::{ends_in_order, seeds};
use crate::support::Sandbox;

/// Options, each with fair values that reach to its extremes but keep the work small.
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
    ("line-width", "0.05 1 30 200"),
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
const WRONG: &str = "|-1|0|1e999|NaN|inf|-0|1e-320|18446744073709551616|9223372036854775807|..|\
    1..|0x0|,|+|=|:|é|#é1|#12345é|1,|min:|1e|(|\t|\n";

fn one_of(random: &mut Rng, values: &str, separator: char) -> String {
    random.choice(values.split(separator).collect::<Vec<_>>()).unwrap().to_owned()
}

fn arguments(random: &mut Rng, command: &str) -> Vec<String> {
    // These are always given, since their defaults are slow.
    let mut given = vec![("size", "16x16 17x301 301x17 64x48 161x91 400x400 640x360")];
    let mut outputs = "a.png a.png a.svg a.txt a.csv a.json".to_owned();
    let groups: &[Options] = match command {
        "walk" => &[PLACE, START, RULE, WALK, LOOK, MOTION],
        "distance" => &[PLACE, START, DISTANCE, LOOK, MOTION],
        _ => &[PLACE, RULE, SWEEP, LOOK],
    };
    if command == "sweep" {
        given.push(("starts", "1..1 1..2 5..90 1..400 99999999999999990..1e17"));
    } else {
        given.push(("duration", "0.02 0.3 0.7"));
        outputs += " a.gif a.gif a.gif f/%d.png";
    }
    if command != "distance" {
        given.push(("max-steps", "0 1 2 9 60 300"));
    } else if random.bool() {
        given.push(("to", "1 2 13 500"));
    }
    given.extend(groups.concat().into_iter().filter(|_| random.u8(..4) == 0));
    let wrong = random.usize(..5 * given.len());
    let flags = given.into_iter().enumerate().map(|(place, (option, values))| match values {
        "" => format!("--{option}"),
        _ if place == wrong => format!("--{option}={}", one_of(random, WRONG, '|')),
        _ => format!("--{option}={}", one_of(random, values, ' ')),
    });
    let mut flags: Vec<String> = flags.collect();
    flags.push(format!("--output={}", one_of(random, &outputs, ' ')));
    flags
}

fn try_options(command: &str, count: u64) {
    let results = seeds(count).filter(|seed| {
        let (sandbox, flags) = (Sandbox::new(), arguments(&mut Rng::with_seed(*seed), command));
        let line = format!("{command} --max-memory 40MB");
        let output = sandbox.command(&line).args(&flags).output().unwrap();
        let case = format!("hoofprint {line} {}", flags.join(" "));
        let succeeded = ends_in_order(&output, &case);
        assert_eq!(sandbox.list(".").len(), usize::from(succeeded), "{case}");
        succeeded
    });
    assert!(results.count() as u64 > count / 3, "too few requests got past the checks");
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
