//! Damaged files get a result or an error from every reader, and never a panic.

use fastrand::Rng;

use crate::checks::{SHORT, ends_in_order, seeds};
use crate::support::Sandbox;

/// The flags override whatever slow work a damaged file might ask for.
const RENDER: &str = "--size 96x64 --max-steps 99 --max-memory 40MB -o out.png -o out.csv";
const SCRAPS: &str = "\n|\r|\0|\t| |,|;|-|−|.|e|#|=|\"|'|[|]|{|}|<|&|&#|%|é|\u{feff}|0|1e999|\
    9223372036854775807|99999999999999999999";

/// Damages `original` in one to three places among its first `reach` bytes.
fn mangle(random: &mut Rng, original: &[u8], reach: usize) -> Vec<u8> {
    let (mut bytes, scraps) = (original.to_vec(), SCRAPS.split('|').collect::<Vec<_>>());
    for _ in 0..random.u8(1..=3) {
        let at = random.usize(..=bytes.len().min(reach));
        let span = at..(at + random.usize(1..12)).min(bytes.len());
        let (span, new) = match random.u8(..8) {
            0 => (at..bytes.len(), Vec::new()),
            1 => (span, Vec::new()),
            2 => (at..at, bytes[span].to_vec()),
            3 | 4 => (at..span.end.min(at + 1), vec![random.u8(..)]),
            _ => (at..at, random.choice(&scraps).unwrap().as_bytes().to_vec()),
        };
        bytes.splice(span, new);
    }
    bytes
}

fn try_damage(name: &str, originals: &[&[u8]], line: &str, count: u64) {
    let results = seeds(count).map(|seed| {
        let (sandbox, mut random) = (Sandbox::new(), Rng::with_seed(seed));
        // A picture's recipe is near its beginning.
        let reach = if seed % 4 == 0 { usize::MAX } else { 1_500 };
        let original = random.choice(originals).unwrap();
        let mut bytes = mangle(&mut random, original, reach);
        if name.ends_with(".toml") {
            // Whatever the readers do, no name may lead out of the sandbox.
            bytes.retain(|byte| !b"/\\".contains(byte));
        }
        sandbox.write(name, &bytes);
        let shown = bytes[..bytes.len().min(1_500)].escape_ascii();
        let case = format!("hoofprint {line}, seed {seed}: {shown}");
        ends_in_order(&sandbox.command(line).output().unwrap(), &case)
    });
    let (read, refused): (Vec<bool>, _) = results.partition(|succeeded| *succeeded);
    assert!(!read.is_empty() && !refused.is_empty(), "the damage is too light or too heavy");
}

#[test]
fn traces() {
    let originals: [&[u8]; 7] = [
        b"# b-file\n1 1\n2 10\n3 3\n4 6\n5 9\n",
        b"step,square,x,y\r\n0,1,0,0\r\n1,10,2,-1\r\n2,3,1,1\r\n",
        b"My walk;;\nx;y\n0;0\n2,0;-1,0\n",
        b"[1, 10, 3, 6, 9, 4, 7, 2]",
        b"[(0, 0), (2, -1), (1, 1)]",
        br#"{"piece": "knight", "path": [{"x": 0, "y": 0}, {"x": 2, "y": -1}]}"#,
        b"note,row,col\n\"a, b\",0,0\n#2,1,2\n,-1,1\n",
    ];
    try_damage("t.txt", &originals, &format!("render t.txt {RENDER}"), 300);
}

#[test]
fn recipes() {
    let originals: [&[u8]; 3] = [
        b"source = 'A307422'\nstart = 8\ntitle = \"A walk\"\nline-color = '#11aaff'\n",
        b"command = 'walk'\npiece = '1,3'\nprefer = ['max:prime', 'min:x']\ncrop = [-4, -4, 4, 4]\n",
        b"command = 'distance'\nboard = 'hex'\nradius = 3\nto = 9\nplain = true\n",
    ];
    try_damage("r.toml", &originals, &format!("render r.toml {RENDER}"), 250);
}

#[test]
fn galleries() {
    let original = b"[defaults]\nsize = '96x64'\nboard = 'quadrant'\n\n[[picture]]\n\
        command = 'walk'\neach.start = [1, 2]\ntitle = 'From {start}, as far as it will go'\n\
        output = ['{start}.png', '{start}.csv']\n";
    try_damage("g.toml", &[original], "gallery g.toml --out site --max-memory 100MB", 150);
}

#[test]
fn pictures() {
    for format in ["png", "gif", "svg", "pdf"] {
        let line = format!("{SHORT} --size 96x64 --duration 0.2 --title 'é <&>' --format {format}");
        let (picture, name) = (Sandbox::new().run(&line, 0).stdout, format!("p.{format}"));
        try_damage(&name, &[&picture], &format!("render {name} {RENDER}"), 120);
    }
}
