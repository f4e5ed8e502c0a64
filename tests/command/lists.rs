//! `list`, `completions` and `--help`.

use hoofprint::{Command, OptionInfo};

use crate::checks::BOARDS;
use crate::support::Sandbox;

fn names(what: &str) -> Vec<String> {
    let listing = Sandbox::new().stdout(&format!("list {what}"));
    listing.lines().map(|line| line.split([' ', '[', '=']).next().unwrap().to_owned()).collect()
}

#[test]
fn each_list_has_its_names() {
    assert_eq!(names("boards"), BOARDS);
    assert_eq!(names("THEMES"), ["dark", "light", "classic"]);
    assert_eq!(names("filters").join(" "), "new-direction new-ring coprime above-count gap-over");
    let keys = "number divisors prime digit-sum euclid taxicab ring crowding visits gap x \
        left-turn digit-stream prime-factor-stream divisor-stream";
    assert_eq!(names("keys").join(" "), keys);
    let page = include_str!("../../docs/expressions.md");
    for function in names("functions") {
        assert!(page.contains(&format!("`{}", function.split('(').next().unwrap())), "{function}");
    }
}

#[test]
fn the_bare_list_holds_all_the_others() {
    let sandbox = Sandbox::new();
    let all = sandbox.stdout("list");
    for what in ["sequences", "boards", "pieces", "keys", "filters", "functions", "themes"] {
        assert!(all.contains(what));
        assert!(sandbox.stdout(&format!("list {what}")).lines().all(|line| all.contains(line)));
    }
}

#[test]
fn listed_fairy_pieces_have_their_usual_leaps() {
    let (sandbox, listed) = (Sandbox::new(), names("pieces"));
    let usual = "knight=1,2 king=0,1+1,1 wazir=0,1 ferz=1,1 dabbaba=0,2 alfil=2,2 threeleaper=0,3 \
        camel=1,3 zebra=2,3 tripper=3,3 giraffe=1,4 stag=2,4 antelope=3,4 flamingo=1,6 \
        gnu=1,2+1,3 bison=1,3+2,3";
    let walk = |piece| sandbox.stdout(&format!("walk --piece {piece} --max-steps 99 --format csv"));
    for (name, leaps) in usual.split(' ').filter_map(|piece| piece.split_once('=')) {
        assert!(listed.iter().any(|listed| listed == name), "{name}");
        assert_eq!(walk(name), walk(leaps), "{name}");
    }
}

#[test]
fn each_shell_can_complete_commands_and_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = Sandbox::new().stdout(&format!("completions {shell}"));
        for word in ["hoofprint", "gallery", "max-steps", "starts"] {
            assert!(script.contains(word), "{word} in {shell}");
        }
    }
}

#[test]
fn the_short_help_fits_two_screens_and_the_long_one_has_every_option() {
    let sandbox = Sandbox::new();
    for command in Command::all().map(Command::name).chain(["render"]) {
        let short = sandbox.stdout(&format!("{command} -h"));
        assert!(short.lines().count() <= 64 && short.contains("--help prints them all"), "{short}");
        assert!(short.contains("--board") && !short.contains("--dpi"), "{short}");
    }
    let long = sandbox.stdout("render --help");
    for option in OptionInfo::all() {
        assert!(long.contains(&format!("  --{}", option.name())), "{}", option.name());
    }
}

#[test]
fn each_commands_help_has_an_example() {
    let sandbox = Sandbox::new();
    for command in ["walk", "distance", "sweep", "place", "board", "render", "gallery"] {
        let help = sandbox.stdout(&format!("{command} --help"));
        let example = format!("hoofprint {command}");
        assert!(help.lines().any(|line| line.trim().starts_with(&example)), "{help}");
    }
    assert!(sandbox.stdout("--version").contains(env!("CARGO_PKG_VERSION")));
}
