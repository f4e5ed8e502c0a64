//! Holds `docs/options.md` to the table of options. `HOOFPRINT_UPDATE=1 cargo test` rewrites it.

use clap::Arg;

use super::flags;

const INTRODUCTION: &str = "# Options

Every option of every command, as `hoofprint COMMAND --help` lists them.

- A [recipe](galleries.md)'s keys are these flags without the dashes. The options under General and Galleries
  are for the command line only.
- Values and keys may be in any letter case, with `_` for `-`.
- Each switch that a recipe can hold has a `--no-` form, which turns it off where a source has it on.
- An option that has no effect on the outputs asked for is accepted.

<!-- This page is made from the program: `HOOFPRINT_UPDATE=1 cargo test` rewrites it. -->
";

/// `lacking` are the commands of its group that do not take it.
fn row(arg: &Arg, lacking: &[String]) -> String {
    let value = arg
        .get_value_names()
        .filter(|_| arg.get_action().takes_values())
        .map(|names| format!(" {}", names[0].replace('|', "\\|")));
    let short = arg.get_short().map(|letter| format!("`-{letter}`, ")).unwrap_or_default();
    let aliases: String =
        arg.get_all_aliases().into_iter().flatten().map(|alias| format!(", `--{alias}`")).collect();
    let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
    let (help, default) =
        help.trim_end_matches(']').split_once(" [default: ").unwrap_or((&help, ""));
    let choices: Vec<String> = arg
        .get_value_parser()
        .possible_values()
        .into_iter()
        .flatten()
        .map(|value| format!("`{}`", value.get_name()))
        .collect();
    let choices = if choices.is_empty() || value.is_none() || arg.is_hide_possible_values_set() {
        String::new()
    } else {
        format!(": {}", choices.join(", "))
    };
    let lacking = if lacking.is_empty() {
        String::new()
    } else {
        format!(". Not for {}", lacking.join(" or "))
    };
    format!(
        "| {short}`--{}{}`{aliases} | {help}{choices}{lacking} | {default} |\n",
        arg.get_id(),
        value.unwrap_or_default()
    )
}

fn page() -> String {
    let mut command = flags::command();
    command.build();
    let render = command.find_subcommand("render").unwrap();
    let gallery = command.find_subcommand("gallery").unwrap();
    let own = gallery.get_arguments().filter(|arg| !arg.is_global_set());
    let args: Vec<&Arg> = render
        .get_arguments()
        .chain(own)
        .filter(|arg| arg.get_help_heading().is_some() && !arg.get_id().as_str().starts_with("no-"))
        .collect();
    let mut page = INTRODUCTION.to_owned();
    for group in args.chunk_by(|a, b| a.get_help_heading() == b.get_help_heading()) {
        let takers_of = |wanted: &Arg| -> Vec<String> {
            let takes = |taker: &&clap::Command| {
                taker.get_arguments().any(|arg| arg.get_id() == wanted.get_id())
            };
            command
                .get_subcommands()
                .filter(takes)
                .map(|taker| format!("`{}`", taker.get_name()))
                .collect()
        };
        let takers = takers_of(group[0]);
        page += &format!(
            "\n## {}\n\nFor {}.\n\n",
            group[0].get_help_heading().unwrap(),
            takers.join(", ")
        );
        page += "| Option | Meaning | Default |\n|---|---|---|\n";
        for arg in group {
            let (mut lacking, own) = (takers.clone(), takers_of(arg));
            lacking.retain(|taker| !own.contains(taker));
            page += &row(arg, &lacking);
        }
    }
    page
}

#[test]
fn the_option_reference_matches_the_program() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/options.md");
    if std::env::var_os("HOOFPRINT_UPDATE").is_some() {
        std::fs::write(path, page()).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap().replace("\r\n", "\n"), page());
}
