//! A program that builds a form: the table of options, recipes read back, and errors as data.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{Range, RangeInclusive};

use hoofprint::{
    Command, Definition, Entry, Error, ErrorKind, Figure, Format, Glossary, Monitor, OptionInfo,
    OptionKind, Receipt, Recipe, Subject,
};

#[test]
fn the_types_keep_their_traits() {
    fn shared<T: Debug + Send + Sync + 'static>() {}
    fn value<T: Copy + Debug + Eq + Hash + Send + Sync + 'static>() {}
    fn cloned<T: Clone + Debug + Eq + Send + Sync + 'static>() {}
    shared::<OptionInfo>();
    shared::<Entry>();
    cloned::<Definition>();
    value::<Command>();
    value::<Glossary>();
    value::<OptionKind>();
    assert_eq!(Command::default(), Command::Walk);
}

#[test]
fn the_table_of_options() -> Result<(), Error> {
    for (name, kind) in [
        ("plain", OptionKind::Switch),
        ("board", OptionKind::Choice),
        ("markers", OptionKind::ChoiceList),
        ("visits", OptionKind::WholeNumber),
        ("cell", OptionKind::Decimal),
        ("max-bytes", OptionKind::Bytes),
        ("steps", OptionKind::Range),
        ("width", OptionKind::Length),
        ("size", OptionKind::Size),
        ("line-color", OptionKind::Color),
        ("title", OptionKind::Text),
        ("where", OptionKind::Expression),
        ("only", OptionKind::ExpressionList),
        ("prefer", OptionKind::PreferenceList),
        ("piece", OptionKind::Piece),
        ("players", OptionKind::Players),
        ("start", OptionKind::Location),
        ("close-up", OptionKind::Place),
        ("mark", OptionKind::Mark),
        ("crop", OptionKind::Coordinates),
        ("vary", OptionKind::Variation),
        ("values", OptionKind::File),
        ("theme", OptionKind::Theme),
    ] {
        assert!(OptionInfo::all().any(|option| (option.name(), option.kind()) == (name, kind)));
    }
    let first: &'static OptionInfo = OptionInfo::named("First")?;
    let range: Option<RangeInclusive<f64>> = first.range(Command::Walk);
    assert_eq!((range, first.default_value()), (Some(0.0..=1.0), Some("1".to_owned())));
    assert!(![first.help(), first.heading(), first.placeholder()].contains(&""));
    assert!(first.decides_subject() && !first.repeats() && !first.is_for_traces());
    assert!(Command::all().all(|command| first.applies_to(command) && !command.help().is_empty()));
    assert!(OptionInfo::named("board")?.choices().contains(&"spiral"));
    use Command::{Board, Compare, Distance, Place, Sweep, Walk};
    assert_eq!(
        [Walk, Distance, Sweep, Compare, Place, Board].map(Command::name),
        ["walk", "distance", "sweep", "compare", "place", "board"]
    );
    Ok(())
}

#[test]
fn names_and_entries() {
    for (glossary, name) in [
        (Glossary::Boards, "spiral"),
        (Glossary::Pieces, "knight"),
        (Glossary::Keys, "divisors"),
        (Glossary::Filters, "coprime"),
        (Glossary::Functions, "gcd"),
        (Glossary::Variables, "n"),
        (Glossary::Themes, "dark"),
    ] {
        let definitions: Vec<Definition> = glossary.definitions();
        let found = definitions.iter().find(|it| it.name() == name).unwrap();
        assert!(found.usage().starts_with(name) && !found.help().is_empty());
    }
    let entry: &'static Entry = Entry::all().iter().find(|it| it.a_number() == "A316667").unwrap();
    assert!(entry.rule().contains("knight") && ![entry.name(), entry.author()].contains(&""));
}

#[test]
fn a_recipe_read_back() -> Result<(), Error> {
    let recipe = Recipe::from_pairs([("source", "A316667"), ("max-steps", "2")])?;
    assert_eq!(Recipe::from_toml(&recipe.to_toml())?.pairs(), recipe.pairs());
    assert!(Recipe::from_command(&recipe.to_command()?)?.computes_like(&recipe));
    assert!(recipe.effective_pairs()?.contains(&("piece", "knight".to_owned())));
    assert!(recipe.options()?.iter().any(|option| option.name() == "prefer"));
    assert_eq!(recipe.command()?, Command::Walk);
    assert_eq!(recipe.entry()?.map(Entry::a_number), Some("A316667"));
    assert_eq!(recipe.warnings()?, [""; 0]);

    let panels = [("source", "A316667"), ("source", "{ piece = 'king', max-steps = 3 }")];
    assert_eq!(Recipe::from_pairs(panels)?.compute(&Monitor::new())?.panels().len(), 2);
    Ok(())
}

#[test]
fn a_file_opened_computed_and_written() -> Result<(), Error> {
    let monitor = Monitor::new();
    let recipe = Recipe::from_source("mine.txt");
    assert_eq!(recipe.open(|_| None, &monitor).unwrap_err().missing_file(), Some("mine.txt"));
    let recipe = recipe.open(|_: &str| Some(b"1 1\n2 10\n3 3\n".to_vec()), &monitor)?;
    let (subject, _): (Subject, Vec<String>) = recipe.compute_with_warnings(&monitor)?;
    let figure: Figure = recipe.clone().size(64, 48).figure(&subject, &monitor)?;
    assert_eq!(figure.size(), (64, 48));
    let mut terms = Vec::new();
    let _: Receipt = recipe.write_subject(&subject, Format::BFile, &monitor, &mut terms)?;
    assert_eq!(terms, b"1 1\n2 10\n3 3\n");
    Ok(())
}

#[test]
fn the_formats_that_a_recipe_can_have() -> Result<(), Error> {
    let sweep = Recipe::from_command("sweep --starts 1..9")?;
    let refused: Vec<Format> =
        Format::all().filter(|it| sweep.check_output(*it).is_err()).collect();
    assert_eq!(refused, [Format::Gif]);
    assert_eq!((Format::BFile.name(), Format::BFile.extension()), ("bfile", "txt"));
    Ok(())
}

#[test]
fn an_error_as_data() {
    let error = Recipe::from_pairs([("only", "coprime,value(n)")]).unwrap().warnings().unwrap_err();
    assert_eq!((error.kind(), error.option()), (ErrorKind::Request, Some("only")));
    let span: Option<Range<usize>> = error.span();
    assert_eq!((error.expression(), span), (Some("value(n)"), Some(0..5)));
    assert!(error.to_string().contains(&error.message()) && !error.is_out_of_memory());
}
