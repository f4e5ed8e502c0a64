//! `hoofprint list`.

use std::path::Path;

use super::console::Console;
use super::load;
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::base::names::{self, Choice};
use crate::recipe::{Command, Entry, Glossary};

/// The list that is a file to translate, and no table.
const MESSAGES: &str = "messages";

/// Names, each with what it is.
type Listing = Vec<(String, String)>;

/// Each list by its name. `None` is the catalogue.
fn lists() -> impl Iterator<Item = (&'static str, Option<Glossary>)> {
    let glossaries = Glossary::ALL.iter().map(|(name, glossary)| (*name, Some(*glossary)));
    [("sequences", None)].into_iter().chain(glossaries)
}

fn row(name: &str, about: &str) -> (String, String) {
    (name.to_owned(), about.to_owned())
}

fn rows(list: Option<Glossary>) -> Listing {
    let Some(glossary) = list else { return sequences() };
    let mut rows: Listing =
        glossary.definitions().iter().map(|it| row(it.usage(), it.help())).collect();
    match glossary {
        Glossary::Pieces => rows.extend([
            row("M,N", "any leaper"),
            row("A+B", "a compound, such as knight+wazir or 1,2+0,1"),
        ]),
        Glossary::Variables => rows.push(row("KEY, FILTER", "any key or filter, with _ for -")),
        _ => {}
    }
    rows
}

/// The entries under a heading for each kind. A heading is a row with no name.
fn sequences() -> Listing {
    let kinds = [
        (Command::Walk, "Walks"),
        (Command::Distance, "Distances"),
        (Command::Sweep, "Sweeps"),
        (Command::Place, "Placements"),
        (Command::Board, "Boards"),
    ];
    let mut rows = Vec::new();
    for (command, heading) in kinds {
        rows.push(row("", heading));
        for entry in Entry::all().iter().filter(|entry| entry.command() == command) {
            let about = format!("{} ({}) - {}", entry.name(), entry.author(), entry.rule());
            rows.push(row(entry.a_number(), &about));
        }
    }
    rows
}

fn table(rows: &Listing, indent: &str) -> String {
    let width = rows.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    let lines = rows.iter().enumerate().map(|(place, (name, about))| match name.as_str() {
        "" => format!("{}{indent}{about}:\n", if place > 0 { "\n" } else { "" }),
        _ => format!("{indent}{name:width$}  {about}\n"),
    });
    lines.collect()
}

pub(super) fn names() -> Vec<&'static str> {
    lists().map(|(name, _)| name).chain([MESSAGES]).collect()
}

/// The list called `what`, or all the tables. Only the messages have a `language`.
pub(super) fn text(
    what: Option<&str>,
    language: Option<&str>,
    monitor: &Monitor,
    console: &Console,
) -> Result<String> {
    let tables = lists().map(|(name, list)| (name, Some(list)));
    let list = what.map(|what| names::find("list", what, tables.chain([(MESSAGES, None)])));
    match (list.transpose()?, language) {
        (Some(None), _) => {
            let (language, _) = load::language(language.unwrap_or("en"), Path::new(""), monitor)?;
            language.warning().iter().for_each(|warning| console.warn(warning));
            return Ok(language.messages().to_owned());
        }
        (_, Some(_)) => return Err(Error::request("--language: only `list messages` takes it")),
        (Some(Some(list)), None) => return Ok(table(&rows(list), "")),
        (None, None) => {}
    }
    let each = lists().map(|(name, list)| format!("{name}:\n{}", table(&rows(list), "  ")));
    Ok(each.collect::<Vec<_>>().join("\n"))
}
