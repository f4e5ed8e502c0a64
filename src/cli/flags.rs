//! The command line, built from the table of options.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue, ErrorKind as ClapErrorKind};
use clap::{Arg, ArgAction, ArgMatches, ValueHint, value_parser};
use clap_complete::Shell;

use super::list;
use super::output::OutputKind;
use crate::base::error::Result;
use crate::base::limits;
use crate::base::names::Choice;
use crate::recipe::source::RequestedOutputs;
use crate::recipe::{Command, OptionInfo, OptionKind, Recipe, catalogue, values};

const EXAMPLES_FIRST: &str = "{about}{after-help}\n\n{usage-heading} {usage}\n\n{all-args}";
const EXAMPLES: &str = "Examples:
  hoofprint render A333714                           Draw an OEIS entry, as A333714.png
  hoofprint render A316667 -o talk.gif               Tell its story
  hoofprint render A316667 --width 3.3in -o fig.pdf  Make a figure for a paper
  hoofprint walk --prefer 'max:gpf(n)' -o b.txt      Write the b-file of your own rule
  hoofprint gallery gallery.toml --out site          Draw many pictures and a page for them";
const WALK_EXAMPLES: &str = "Examples:
  hoofprint walk --board diagonal --start 8953
  hoofprint walk --piece king --prefer max:divisors,max:number -o king.png -o king.gif
  hoofprint walk --only '!isprime(n)' --prefer 'min:x^2 + y^2' --format bfile
  hoofprint walk --visits 2 --format json";
const DISTANCE_EXAMPLES: &str = "Examples:
  hoofprint distance --radius 500 -o octagons.png
  hoofprint distance --to 13 --format csv";
const SWEEP_EXAMPLES: &str = "Examples:
  hoofprint sweep --board diagonal --starts 1..100000
  hoofprint sweep --starts 1..10000 --report squares --format bfile
  hoofprint sweep --vary m=2..30 --vary k=1..m-1 --piece '{k},{m}' --report steps";
const COMPARE_EXAMPLES: &str = "Examples:
  hoofprint compare --vary 'piece=knight camel zebra' -o three.png
  hoofprint compare A333713 A333714 -o race.gif";
const PLACE_EXAMPLES: &str = "Examples:
  hoofprint place --radius 600 -o red-and-black.png
  hoofprint place --players 'knight antelope ferz' --board snake -o three.png
  hoofprint place --mex --piece queen --radius 500 -o grundy.png";
const BOARD_EXAMPLES: &str = "Examples:
  hoofprint board --radius 4 -o spiral.png
  hoofprint board --value 'isprime(n)' --radius 300 -o ulam.png
  hoofprint board --values b000010.txt -o totient.png";
const RENDER_EXAMPLES: &str = "Examples:
  hoofprint render A307422 --start 8953
  hoofprint render my-walk.csv -o my-walk.gif
  hoofprint render old.png --size 3840x2160 -o new.png";
const GALLERY_EXAMPLE: &str = "Examples:
  hoofprint gallery gallery.toml --out site
  hoofprint gallery gallery.toml --out site --prune --dry-run

A gallery file:
  [defaults]
  theme = \"light\"

  [[picture]]
  section = \"Three starts\"
  source = \"A307422\"
  each.start = [780, 42, 4011]
  output = \"from-{start}.png\"";

/// Offers its names to the help and to shells, and leaves judging a value to the option itself.
#[derive(Clone)]
struct Suggesting(Vec<&'static str>);

impl TypedValueParser for Suggesting {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> std::result::Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        (!self.0.is_empty()).then(|| Box::new(self.0.iter().map(PossibleValue::new)) as _)
    }
}

fn flag(name: &'static str, value: &'static str, help: impl Into<String>) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help.into()).allow_negative_numbers(true)
}

/// The choices that the help lists and shells complete: those of an option that takes little else.
fn listed_choices(option: &OptionInfo) -> Vec<&'static str> {
    match option.kind() {
        OptionKind::Choice | OptionKind::Theme | OptionKind::Language => option.choices(),
        _ => Vec::new(),
    }
}

/// `-h` lists it if it is a common option of the command `usual`.
fn args(option: &'static OptionInfo, usual: Command) -> Vec<Arg> {
    let is_rare = !(option.is_common && option.applies_to(usual));
    let name = option.name();
    if option.kind() == OptionKind::Switch {
        let switch = |name: String| Arg::new(name.clone()).long(name).action(ArgAction::SetTrue);
        let off = switch(format!("no-{name}")).overrides_with(name).hide_short_help(true);
        return vec![
            switch(name.to_owned()).help(option.help()).hide_short_help(is_rare),
            off.help(format!("Undo --{name} in a source")),
        ];
    }
    let default = option.default_value().map(|value| format!(" [default: {value}]"));
    let help = format!("{}{}", option.help(), default.unwrap_or_default());
    let choices = listed_choices(option);
    let may_start_with_dash =
        option.repeats() || option.is_free_text() || option.kind() == OptionKind::Coordinates;
    vec![
        flag(name, option.placeholder(), help)
            .aliases(option.alias)
            .hide_short_help(is_rare)
            // clap parts its list with commas, so values that hold one are listed in the help's words.
            .hide_possible_values(choices.iter().any(|choice| choice.contains(',')))
            .value_parser(Suggesting(choices))
            .allow_hyphen_values(may_start_with_dash)
            .action(if option.repeats() { ArgAction::Append } else { ArgAction::Set }),
    ]
}

/// The subcommand that computes `command`.
fn computing(command: Command, examples: &'static str) -> clap::Command {
    let options = OptionInfo::all().filter(|option| option.applies_to(command));
    // A comparison takes every option, but is mostly of walks with something varied.
    let usual = if command == Command::Compare { Command::Sweep } else { command };
    drawing(command.name(), command.help(), examples, options, usual)
}

/// A subcommand that draws, with `options`.
fn drawing(
    name: &'static str,
    about: &'static str,
    examples: &'static str,
    options: impl Iterator<Item = &'static OptionInfo>,
    usual: Command,
) -> clap::Command {
    let options = options.flat_map(|option| {
        args(option, usual).into_iter().map(|arg| arg.help_heading(option.heading()))
    });
    let file = "A file to write, repeatable. Its extension chooses the format; frames/%04d.png writes numbered frames; - is standard output";
    let outputs = [
        flag("output", "FILE", file)
            .short('o')
            .action(ArgAction::Append)
            .value_parser(value_parser!(PathBuf)),
        flag(
            "format",
            "NAME",
            "The format of standard output, or of a file with no known extension",
        )
        .value_parser(Suggesting(OutputKind::names())),
    ];
    let help = Arg::new("help").help("Print the common options; --help prints them all");
    clap::Command::new(name)
        .about(about)
        .after_help(examples)
        .help_template(EXAMPLES_FIRST)
        .args(outputs.map(|arg| arg.help_heading("Output")))
        .args(options)
        .disable_help_flag(true)
        .arg(help.short('h').long("help").action(ArgAction::Help))
}

fn gallery_args() -> [Arg; 4] {
    let switch = |name, help| Arg::new(name).long(name).help(help).action(ArgAction::SetTrue);
    let matching = "Draw only the pictures with an output of such a name, repeatable";
    [
        switch("force", "Draw unchanged pictures too, and set aside an index.html of your own"),
        switch("dry-run", "Print what would be drawn, replaced or removed, and why; write nothing"),
        switch("prune", "Remove files left from earlier runs, unless they were changed since"),
        flag("match", "GLOB", matching).action(ArgAction::Append),
    ]
    .map(|arg| arg.help_heading("Galleries"))
}

pub(super) fn command() -> clap::Command {
    let path = |name, value| {
        Arg::new(name).value_name(value).required(true).value_parser(value_parser!(PathBuf))
    };
    let source = "An A-number, a recipe (.toml), a picture that hoofprint made, or a trace; - is standard input";
    let general = [
        Arg::new("quiet")
            .long("quiet")
            .short('q')
            .action(ArgAction::SetTrue)
            .help("Print only data and errors"),
        flag("jobs", "N", "Threads to use [default: one for each core]").short('j'),
        flag("max-memory", "SIZE", "The memory budget, such as 4GB [default: 1.5GB]"),
    ];
    clap::Command::new("hoofprint")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(EXAMPLES)
        .help_template(EXAMPLES_FIRST)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .args_override_self(true)
        .args(general.map(|arg| arg.global(true).help_heading("General")))
        .subcommands([
            drawing(
                "render",
                "Draw an OEIS entry, a recipe, a picture or your own trace; options override it",
                RENDER_EXAMPLES,
                OptionInfo::all(),
                Command::Walk,
            )
            .arg(path("source", "SOURCE").help(source).value_hint(ValueHint::FilePath)),
            computing(Command::Walk, WALK_EXAMPLES),
            computing(Command::Distance, DISTANCE_EXAMPLES),
            computing(Command::Sweep, SWEEP_EXAMPLES),
            computing(Command::Place, PLACE_EXAMPLES),
            computing(Command::Board, BOARD_EXAMPLES),
            computing(Command::Compare, COMPARE_EXAMPLES).arg(
                Arg::new("source")
                    .value_name("SOURCE")
                    .num_args(0..)
                    .help(source)
                    .value_hint(ValueHint::FilePath),
            ),
            clap::Command::new("gallery")
                .about("Draw the new and changed pictures of a gallery file, and a page for them")
                .after_help(GALLERY_EXAMPLE)
                .help_template(EXAMPLES_FIRST)
                .arg(path("file", "FILE.toml").help("The gallery file"))
                .arg(
                    path("out", "DIR")
                        .long("out")
                        .help("The folder to write in")
                        .value_hint(ValueHint::DirPath),
                )
                .args(gallery_args()),
            clap::Command::new("list")
                .about("List what hoofprint knows")
                .arg(
                    Arg::new("what")
                        .value_name("WHAT")
                        .help("One list; by default all but the messages")
                        .value_parser(Suggesting(list::names())),
                )
                .arg(flag(
                    "language",
                    "LANGUAGE",
                    "Whose messages: en, de or a FILE.ftl [default: en]",
                )),
            clap::Command::new("completions")
                .about("Print a completion script for a shell")
                .after_help("Example:\n  source <(hoofprint completions bash)")
                .arg(
                    Arg::new("shell")
                        .value_name("SHELL")
                        .required(true)
                        .ignore_case(true)
                        .value_parser(value_parser!(Shell)),
                ),
        ])
}

/// The process's arguments. Wrong ones, `--help` and `--version` end the program here.
pub(super) fn parse() -> ArgMatches {
    command().try_get_matches().unwrap_or_else(|mut error| {
        if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
            && (catalogue::digits_of(word).is_some() || Path::new(word).is_file())
        {
            let tip = format!("to draw it, put `render` before {word}").into();
            error.remove(ContextKind::SuggestedSubcommand);
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip]));
        }
        if error.kind() == ClapErrorKind::UnknownArgument {
            // clap builds this line around its guess at the flag that was meant.
            error.remove(ContextKind::Usage);
            if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidArg).cloned() {
                advise(&mut error, &word);
            }
        }
        error.exit()
    })
}

/// Tells where `word` belongs, if it is another command's flag or some flag's value.
fn advise(error: &mut clap::Error, word: &str) {
    let is_flag = |arg: &Arg| {
        let mut names = arg.get_long().into_iter().chain(arg.get_all_aliases().unwrap_or_default());
        names.any(|name| word == format!("--{name}"))
            || arg.get_short().is_some_and(|letter| word == format!("-{letter}"))
    };
    let all = command();
    let takers = all.get_subcommands().filter(|taker| taker.get_arguments().any(is_flag));
    let takers: Vec<&str> = takers.map(clap::Command::get_name).collect();
    let mut given = std::env::args_os().skip(1).take_while(|given| given != word);
    let own = given.find_map(|given| all.find_subcommand(given)).map(|it| it.get_name());
    let mut tips = Vec::new();
    if !takers.is_empty() {
        tips.push(match own {
            Some(_) => format!("{word} is for other commands: {}", takers.join(", ")),
            None => format!("{word} goes after one of these commands: {}", takers.join(", ")),
        });
    }
    match (own, word) {
        (Some("gallery"), "-o" | "--output") => {
            tips.push("a gallery goes to the folder given with --out".to_owned());
        }
        (_, "--out") => tips.push("to name a file, write -o".to_owned()),
        _ => {}
    }
    let name = word.trim_start_matches('-');
    if let Some(option) = OptionInfo::all().find(|option| listed_choices(option).contains(&name))
        && tips.is_empty()
    {
        tips.push(format!("write --{} {name}", option.name()));
    }
    if !tips.is_empty() {
        error.remove(ContextKind::SuggestedArg);
        let tips = tips.into_iter().map(Into::into).collect();
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(tips));
    }
}

/// The options that were given to the command `name`.
pub(super) fn recipe(name: &str, matches: &ArgMatches) -> Result<Recipe> {
    let mut recipe = Command::named(name)
        .map_or_else(|_| Recipe::empty(), |command| Recipe::empty().computing(command));
    if name == Command::Compare.name() {
        let sources = matches.get_many::<String>("source").into_iter().flatten();
        recipe.panels = sources.map(|source| Recipe::panel_from(source)).collect::<Result<_>>()?;
    }
    for option in OptionInfo::all() {
        let name = option.name();
        let is_on = |id: &str| matches!(matches.try_get_one::<bool>(id), Ok(Some(true)));
        let values: Vec<String> = match option.kind() {
            OptionKind::Switch if is_on(name) => vec![true.to_string()],
            OptionKind::Switch if is_on(&format!("no-{name}")) => vec![false.to_string()],
            OptionKind::Switch => continue,
            _ => match matches.try_get_many::<String>(name) {
                Ok(Some(values)) => values.cloned().collect(),
                _ => continue,
            },
        };
        recipe.set_flag(option, &values)?;
    }
    Ok(recipe)
}

pub(super) fn outputs(matches: &ArgMatches) -> RequestedOutputs {
    let files = matches.get_many::<PathBuf>("output").into_iter().flatten().cloned().collect();
    RequestedOutputs { files, format: matches.get_one::<String>("format").cloned() }
}

/// The number of threads, 0 for one a core, and the memory budget.
pub(super) fn resources(matches: &ArgMatches) -> Result<(usize, u64)> {
    let read = |name: &str, default: u64, parse: fn(&str) -> Result<u64>| {
        let given = matches.get_one::<String>(name);
        given.map_or(Ok(default), |text| {
            parse(text).map_err(|error| error.at(format!("--{name} {text}")))
        })
    };
    let threads = read("jobs", 0, |text| values::count(text, 1, limits::JOBS))?;
    Ok((threads as usize, read("max-memory", limits::DEFAULT_MEMORY, values::bytes)?))
}

pub(super) fn completions(matches: &ArgMatches) -> String {
    let mut script = Vec::new();
    if let Some(shell) = matches.get_one::<Shell>("shell") {
        clap_complete::generate(*shell, &mut command(), "hoofprint", &mut script);
    }
    String::from_utf8_lossy(&script).into_owned()
}
