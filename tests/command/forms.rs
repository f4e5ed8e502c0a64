//! What a form is built from: the table of options, and errors that know their field.

use hoofprint::{Command, Entry, Error, Format, Glossary, OptionInfo, OptionKind, Recipe};

use crate::support::Sandbox;

fn recipe(line: &str) -> Recipe {
    Recipe::from_command(line).unwrap()
}

fn error_of(line: &str) -> Error {
    Recipe::from_command(line).and_then(|it| it.write(Format::Csv, Vec::new())).unwrap_err()
}

fn effective(recipe: &Recipe, key: &str) -> Vec<String> {
    let pairs = recipe.effective_pairs().unwrap().into_iter();
    pairs.filter(|pair| pair.0 == key).map(|pair| pair.1).collect()
}

#[test]
fn every_choice_and_default_is_a_value() {
    for option in OptionInfo::all() {
        let needs_choices = matches!(option.kind(), OptionKind::Choice | OptionKind::ChoiceList);
        assert!(!needs_choices || option.choices().len() > 1, "{option:?}");
        let choices = option.choices().into_iter().map(str::to_owned);
        for value in choices.chain(option.default_value()) {
            assert!(Recipe::from_pairs([(option.name(), &value)]).is_ok(), "{option:?} {value}");
        }
    }
}

#[test]
fn a_range_ends_where_the_checks_do() {
    let mut ranges = 0;
    for command in [Command::Walk, Command::Distance, Command::Place, Command::Board] {
        for option in OptionInfo::all().filter(|option| option.applies_to(command)) {
            let step = match option.kind() {
                OptionKind::WholeNumber | OptionKind::Players | OptionKind::Length => 1.0,
                OptionKind::Decimal => 0.0005,
                _ => continue,
            };
            let takes = |value: f64| {
                let pairs = [("command", command.name()), (option.name(), &value.to_string())];
                Recipe::from_pairs(pairs).and_then(|recipe| recipe.warnings()).is_ok()
            };
            let (low, high) = option.range(command).unwrap().into_inner();
            assert!(takes(low) && takes(high), "{option:?}");
            assert!(!takes((low - step).min(low.next_down())), "{option:?}");
            assert!(!takes((high + step).max(high.next_up())), "{option:?}");
            ranges += 1;
        }
    }
    assert!(ranges > 40);
}

#[test]
fn a_recipe_offers_the_options_that_apply() {
    let offers = |recipe: &Recipe, name: &str| {
        recipe.options().unwrap().iter().any(|option| option.name() == name)
    };
    // A307422 is a sweep, and one start makes a walk of it.
    let (sweep, walk) = (recipe("render A307422"), recipe("render A307422 --start 8"));
    assert_eq!(
        (sweep.command().unwrap(), walk.command().unwrap()),
        (Command::Sweep, Command::Walk)
    );
    assert!(offers(&sweep, "report") && !offers(&sweep, "fps"));
    assert!(offers(&walk, "fps") && !offers(&walk, "report") && !offers(&walk, "columns"));
    assert!(offers(&Recipe::from_toml("needs-trace = true").unwrap(), "columns"));
    assert!(!offers(&recipe("board"), "piece"));
}

#[test]
fn effective_values_come_from_what_was_given_the_entry_and_the_defaults() {
    let walk = recipe("render A307422 --start 8 --mark start --mark end");
    assert_eq!(effective(&walk, "mark"), ["start", "end"]);
    assert_eq!(effective(&walk, "board"), ["diagonal"]);
    assert_eq!(effective(&walk, "fps"), ["25"]);
    let changed = walk.option("board", "hex").unwrap();
    let without =
        |key| Recipe::from_pairs(changed.pairs().into_iter().filter(|it| it.0 != key)).unwrap();
    assert_eq!(effective(&changed, "board"), ["hex"]);
    assert_eq!(effective(&without("board"), "board"), ["diagonal"]);
    assert_eq!(effective(&without("source"), "start"), ["8"]);
    assert_eq!(effective(&recipe("place"), "radius"), ["300"]);
    assert_eq!(effective(&recipe("distance --to '(40,2)'"), "radius"), ["40"]);
    assert_eq!(effective(&recipe("walk --first 0"), "start"), ["0"]);
    assert_eq!(effective(&recipe("walk --seek --backtrack"), "seek"), ["true"]);
    assert!(effective(&recipe("sweep --vary visits=1..2"), "visits").is_empty());
    assert!(effective(&recipe("compare A333713 A333714"), "piece").is_empty());
}

#[test]
fn only_what_is_computed_tells_subjects_apart() {
    for (one, other, is_same) in [
        ("walk", "render A316667 --size 99x99 --terms x --mark end", true),
        ("walk --piece 1,2 --max-steps 1e3", "walk --piece knight --max-steps 1000", true),
        ("walk", "render A316667 --radius 3", true),
        ("compare --vary first=0..1", "compare --vary first=0..1 --no-same-scale", true),
        ("walk", "walk --max-steps 9", false),
        ("place --radius 9", "board --radius 9", false),
        ("distance", "distance --to 13", false),
        ("sweep --starts 1..9", "sweep --starts 1..9 --report largest", false),
        ("sweep --vary m=2..3 --piece 1,{m}", "sweep --vary m=2..3 --piece 2,{m}", false),
        ("compare A333713 A333714", "compare A333714 A333713", false),
        ("compare A316667", "walk", false),
        ("walk --start 0", "walk --start 0", false),
    ] {
        assert_eq!(recipe(one).computes_like(&recipe(other)), is_same, "{one}; {other}");
        assert_eq!(recipe(other).computes_like(&recipe(one)), is_same, "{other}; {one}");
    }
}

#[test]
fn an_error_names_its_option() {
    for (line, option, message) in [
        ("walk --board spirl", "board", "there is no board"),
        ("walk --start 0", "start", "squares count from 1; add --first 0"),
        ("walk --seek --backtrack", "seek", "--seek has no meaning with --backtrack"),
        ("walk --fps 500", "fps", "the limit is 120"),
        ("walk --explain step=99999", "explain", ""),
        ("render A018836 --walkers 2", "walkers", "distances are"),
        ("distance --piece ferz --to 2", "to", "a ferz can never reach it"),
        ("distance --radius 5001", "radius", "the limit is 5,000"),
        ("place --piece anywhere", "piece", "`anywhere` attacks"),
        ("sweep", "starts", "a sweep needs --starts"),
        ("sweep --vary m=1..2", "vary", "nothing uses it"),
        ("sweep --vary m=0..1 --piece 0,{m}", "piece", ""),
        ("compare --vary start=0..1", "start", "squares count from 1"),
        ("render A307422 --where n", "where", "a sweep takes no"),
    ] {
        let error = error_of(line);
        assert_eq!(error.option(), Some(option), "{line}: {error}");
        assert!(error.message().starts_with(message), "{line}: {error}");
    }
    let in_file = Recipe::from_toml("\nonly = 'n +'").unwrap_err();
    assert_eq!((in_file.option(), in_file.span()), (Some("only"), Some(3..3)));
    assert_eq!(in_file.message(), "a number, a name or `(` is missing here");
}

#[test]
fn an_error_points_into_its_expression() {
    // The brackets stand around the fault.
    for (command, option, marked) in [
        ("walk", "prefer", "max:[ma]"),
        ("walk", "prefer", "min:x+y , max:x+[gfp](n)"),
        ("walk", "only", "n+1,n+[]"),
        ("walk", "only", "n [/] 2"),
        ("walk", "only", " x + [é]"),
        ("walk", "only", "coprime,[value](n)"),
        ("walk", "only", "x>-9,[1\\(n-10)]"),
        ("walk", "where", "step > [distance]"),
        ("walk", "add-column", "[1\\x]"),
        ("board", "value", "n * [99999999999999999999]"),
        ("place", "highlight", "[gcd](n)"),
    ] {
        let typed = marked.replace(['[', ']'], "");
        let span = marked.find('[').unwrap()..marked.find(']').unwrap() - 1;
        let error = error_of(&format!("{command} --{option} '{typed}'"));
        let (start, own) =
            (typed.rfind(error.expression().unwrap()).unwrap(), error.span().unwrap());
        let found = start + own.start..start + own.end;
        assert_eq!((error.option(), found), (Some(option), span), "{error}");
    }
}

#[test]
fn running_out_of_memory_is_told_apart() {
    for line in ["walk", "sweep --starts 1..99", "place", "compare A333713 A333714"] {
        let error = recipe(line).max_memory(1_000).write(Format::Json, Vec::new()).unwrap_err();
        assert!(error.is_out_of_memory() && error.option().is_none(), "{line}: {error}");
    }
    let full: &mut [u8] = &mut [];
    assert!(!recipe("walk").write(Format::Json, full).unwrap_err().is_out_of_memory());
}

#[test]
fn the_names_that_are_offered_can_be_used() {
    for (glossary, option, prefix) in [
        (Glossary::Boards, "board", ""),
        (Glossary::Pieces, "piece", ""),
        (Glossary::Themes, "theme", ""),
        (Glossary::Keys, "prefer", "min:"),
        (Glossary::Filters, "only", ""),
        (Glossary::Variables, "only", "1+"),
    ] {
        for definition in glossary.definitions() {
            let value = definition.usage().replace(['[', ']'], "").replace("=K", "=2");
            let recipe = Recipe::from_pairs([(option, format!("{prefix}{value}"))]).unwrap();
            assert!(recipe.warnings().is_ok(), "{definition:?}");
        }
    }
    let listed = Sandbox::new().stdout("list sequences");
    for entry in Entry::all() {
        assert!(listed.contains(entry.a_number()), "{entry:?}");
        assert_eq!(
            Recipe::from_source(entry.a_number()).entry().unwrap().map(Entry::a_number),
            Some(entry.a_number())
        );
    }
}
