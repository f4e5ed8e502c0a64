//! A recipe reads back as pairs, as TOML and as a command, and each makes the same recipe again.

use fastrand::Rng;
use hoofprint::{Avoid, Board, Format, Monitor, Piece, Players, Recipe, Rule, Theme, Values};

use crate::checks::seeds;
use crate::random::arguments;
use crate::support::Sandbox;

const COMMANDS: [&str; 9] = [
    "walk",
    "walk --reach 30",
    "distance",
    "distance --reach 30",
    "sweep",
    "sweep --reach 30",
    "compare",
    "place",
    "board",
];

/// Random command lines that write `a.svg`, a few of them wrong.
fn lines(count: u64) -> impl Iterator<Item = String> {
    seeds(count).map(|seed| {
        let command = COMMANDS[seed as usize % COMMANDS.len()];
        let mut flags = arguments(&mut Rng::with_seed(seed), command);
        flags.retain(|flag| !flag.starts_with("--output") && !flag.starts_with("--max-memory"));
        let flags = shlex::try_join(flags.iter().map(String::as_str)).unwrap();
        format!("hoofprint {command} {flags} -o a.svg")
    })
}

fn written(recipe: &Recipe, format: Format) -> Result<Vec<u8>, hoofprint::Error> {
    let mut bytes = Vec::new();
    recipe.write(format, &mut bytes).map(|_| bytes)
}

/// The file `a.svg` that the binary writes for `line`, or else its error.
fn drawn(line: &str) -> Result<Vec<u8>, String> {
    let sandbox = Sandbox::new();
    let output = sandbox.command("-q").args(&shlex::split(line).unwrap()[1..]).output().unwrap();
    match output.status.success() {
        true => Ok(sandbox.read("a.svg")),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

/// An SVG without its recipe, which keeps the spelling of what was typed.
fn picture(svg: Vec<u8>) -> String {
    let svg = String::from_utf8(svg).unwrap();
    let (before, rest) = svg.split_once("<metadata").unwrap();
    [before, rest.split_once("</metadata>").unwrap().1].concat()
}

fn assert_reads_back(recipe: &Recipe) {
    let pairs = recipe.pairs();
    assert_eq!(Recipe::from_pairs(pairs.clone()).unwrap().pairs(), pairs);
    assert_eq!(Recipe::from_toml(&recipe.to_toml()).unwrap().pairs(), pairs);
}

#[test]
fn random_recipes_read_back() {
    let mut commands = 0;
    for recipe in lines(900).filter_map(|line| Recipe::from_command(&line).ok()) {
        assert_reads_back(&recipe);
        let Ok(command) = recipe.to_command() else { continue };
        let again = Recipe::from_command(&command).unwrap();
        assert_eq!(again.to_command().unwrap(), command);
        assert_eq!(again.effective_pairs().unwrap(), recipe.effective_pairs().unwrap());
        assert!(again.computes_like(&recipe), "{command}");
        commands += 1;
    }
    assert!(commands > 300, "only {commands} recipes were right");
}

#[test]
fn a_pasted_command_and_the_one_that_is_shown_draw_what_the_binary_does() {
    let mut pictures = 0;
    for line in lines(90) {
        let pasted = Recipe::from_command(&line);
        let pasted = pasted.and_then(|recipe| Ok((written(&recipe, Format::Svg)?, recipe)));
        match (drawn(&line), pasted) {
            (Ok(expected), Ok((svg, recipe))) => {
                assert!(svg == expected, "{line}");
                let shown = recipe.to_command().unwrap() + " -o a.svg";
                assert!(picture(drawn(&shown).unwrap()) == picture(expected), "{line}\n{shown}");
                pictures += 1;
            }
            (Err(_), Err(_)) => {}
            (binary, library) => panic!("{line}\n{:?}\n{:?}", binary.err(), library.err()),
        }
    }
    assert!(pictures > 25, "only {pictures} lines drew");
}

#[test]
fn a_programs_rule_reads_back_as_options() {
    let rule = Rule::new().board(Board::Diagonal).piece(Piece::king()).start(8).max_steps(40);
    let walk = Recipe::walk(&rule).title("it's \"mine\"\nand ♞").theme(Theme::Light);
    assert_eq!(
        Recipe::walk(&rule).to_command().unwrap(),
        "hoofprint walk --board diagonal --piece king --start 8 --max-steps 40"
    );
    let place = Recipe::placement(&Rule::new(), &Players::alike(3), Avoid::All, 9);
    let entry = Recipe::sequence("A316667").unwrap();
    let comparison = Recipe::compare([walk.clone(), entry, place.clone()]).size(600, 300);
    for recipe in [walk, place, comparison] {
        assert_reads_back(&recipe);
        let expected = picture(written(&recipe, Format::Svg).unwrap());
        let again = Recipe::from_pairs(recipe.pairs()).unwrap();
        assert!(picture(written(&again, Format::Svg).unwrap()) == expected);
        let shown = recipe.to_command().unwrap() + " -o a.svg";
        assert!(picture(drawn(&shown).unwrap()) == expected, "{shown}");
    }
}

#[test]
fn terms_from_a_program_are_asked_for_again() {
    let recipe = Recipe::board(&Rule::new(), 1).values(Values::from_iter([(1, 7)]));
    let again = Recipe::from_pairs(recipe.pairs()).unwrap();
    assert_eq!(again.compute(&Monitor::new()).unwrap_err().option(), Some("values"));
    let rest = recipe.pairs().into_iter().filter(|(key, _)| *key != "needs-values");
    assert!(Recipe::from_pairs(rest).unwrap().compute(&Monitor::new()).is_ok());
}

#[test]
fn each_line_of_a_repeated_option_is_a_value() {
    let marks = |recipe: Recipe| -> Vec<String> {
        recipe.pairs().into_iter().filter(|(key, _)| *key == "mark").map(|pair| pair.1).collect()
    };
    let expected = ["start", "end:a, b", "10"];
    let typed = Recipe::from_command("walk --mark 'start\nend:a, b\n' --mark=10").unwrap();
    assert_eq!(marks(typed), expected);
    assert_eq!(marks(Recipe::from_toml("mark = [\"start\\r\\nend:a, b\", 10]").unwrap()), expected);
    let none = Recipe::from_toml("mark = []").unwrap();
    assert_reads_back(&none);
    assert_eq!(marks(none.option("mark", "10").unwrap()), ["10"]);
}

#[test]
fn a_pasted_command_may_have_what_a_terminal_shows() {
    let line = "$ ./target/release/hoofprint -q -j2 render A316667 \\\r\n  --crop -3,-3,3,3 \
                --colour-by=step --no-plain --fps 9 --fps 5 -o 'a b.png' --format png # a note";
    let expected = [
        ("source", "A316667"),
        ("plain", "false"),
        ("color-by", "step"),
        ("crop", "-3,-3,3,3"),
        ("fps", "5"),
    ];
    let pairs = Recipe::from_command(line).unwrap().pairs();
    assert_eq!(pairs, expected.map(|(key, value)| (key, value.to_owned())));
}

#[test]
fn a_wrong_pasted_command_says_why() {
    for (line, cause) in [
        ("", "write a command"),
        ("hoofprint wlak", "did you mean `walk`"),
        ("gallery g.toml", "no command `gallery`"),
        ("render", "one source"),
        ("walk --title 'open", "never closed"),
        ("walk --title two words", "`words` belongs to no flag"),
        ("walk --sise 9x9", "did you mean `size`"),
        ("walk --piece", "--piece: it needs a value"),
        ("walk --radius 5", "--radius: `walk` has no such option"),
        ("walk --plain=yes", "takes no value"),
        ("walk --no-piece", "no option `no-piece`"),
        ("walk -é", "belongs to no flag"),
        ("walk --visits 0", "--visits 0: the least allowed is 1"),
    ] {
        let error = Recipe::from_command(line).unwrap_err().to_string();
        assert!(error.contains(cause), "{line}: {error}");
    }
}
