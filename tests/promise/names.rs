//! Every released command, flag and JSON field. These lists only grow.

use crate::support::Sandbox;

const BOARD: &str = "--board spiral --piece knight --start 1 --first 1";
const RULE: &str =
    "--prefer min:number --only none --visits 1 --backtrack --no-backtrack --max-steps 9";
const LOOK: &str = "--size 64x48 --theme dark --plain --no-plain --cell 4 --title T --color-by step --colour-by none \
    --colormap theme --colourmap magma --steps 0..1 --crop 0,0,1,1 --line-width 1 --line-color red --line-colour red \
    --background transparent --labels auto --markers none";
const MOTION: &str = "--animation draw --duration 1 --fps 5 --hold 0 --plays forever --poster --no-poster --max-bytes 1MB";
const OUTPUT: &str = "--output - --format json --quiet -q --jobs 1 -j 1 --max-memory 1GB";

fn assert_fields(line: &str, fields: &[&str]) {
    let summary: serde_json::Value = serde_json::from_str(&Sandbox::new().stdout(line)).unwrap();
    for field in fields {
        assert!(summary.get(field).is_some(), "{line}: no {field}");
    }
}

#[test]
fn commands_keep_their_flags_and_fields() {
    let walk =
        ["outcome", "steps", "squares", "start", "end", "largest", "lowest_unvisited", "blockers"];
    let b_file = "--terms squares --offset 1";
    assert_fields(&format!("walk {BOARD} {RULE} {LOOK} {MOTION} {b_file} {OUTPUT}"), &walk);
    assert_fields(
        &format!("render A316667 {BOARD} {RULE} {LOOK} {MOTION} --columns x,y {OUTPUT}"),
        &walk,
    );
    assert_fields(&format!("distance --to 3 {b_file} {OUTPUT}"), &walk);
    let distance = ["start", "radius", "cells", "reachable", "unreachable", "farthest"];
    assert_fields(&format!("distance {BOARD} --radius 2 {LOOK} {MOTION} {OUTPUT}"), &distance);
    let sweep = ["starts", "trapped", "still_moving", "max_steps", "ends"];
    assert_fields(
        &format!("sweep --starts 1..2 --report end {BOARD} {RULE} {LOOK} {OUTPUT}"),
        &sweep,
    );
}

#[test]
fn pieces_keep_their_names_and_leaps() {
    let pieces = "knight=1,2 king=0,1+1,1 wazir=0,1 ferz=1,1 dabbaba=0,2 alfil=2,2 threeleaper=0,3 camel=1,3 zebra=2,3 \
        tripper=3,3 giraffe=1,4 stag=2,4 antelope=3,4 flamingo=1,6 gnu=1,2+1,3 bison=1,3+2,3";
    let sandbox = Sandbox::new();
    let squares = |piece: &str| {
        sandbox.stdout(&format!("walk --piece {piece} --max-steps 40 --format bfile"))
    };
    for (name, leaps) in pieces.split_whitespace().filter_map(|piece| piece.split_once('=')) {
        assert_eq!(squares(name), squares(leaps), "{name}");
    }
}

#[test]
fn place_and_board_keep_their_flags_and_fields() {
    let window = "--board spiral --first 1 --radius 2";
    let place = format!("place {window} --piece knight --players 2 --avoid others --no-mex");
    assert_fields(
        &format!("{place} {LOOK} {MOTION} {OUTPUT}"),
        &["radius", "cells", "empty", "players"],
    );
    let values = ["radius", "cells", "empty", "lowest", "highest"];
    assert_fields(&format!("place {window} --mex {OUTPUT}"), &values);
    assert_fields(&format!("board {window} --value x {LOOK} {MOTION} {OUTPUT}"), &values);
}
