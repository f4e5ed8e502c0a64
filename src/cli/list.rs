//! `hoofprint list`.

use crate::base::error::Result;
use crate::base::names::{self, Choice};
use crate::board::{Board, Piece};
use crate::compute::Report;
use crate::figure::{Theme, words};
use crate::recipe::{Command, Plan, Recipe, Settings, catalogue};
use crate::rule::expression::FUNCTIONS;
use crate::rule::{FILTERS, KEYS, Parameter, Rule, VARIABLES, Variable};

type Rows = Vec<(String, String)>;
type List = fn() -> Rows;

const LISTS: [(&str, List); 8] = [
    ("sequences", sequences),
    ("boards", || {
        Board::ALL.iter().map(|(name, board)| row(name, board.numbering().words)).collect()
    }),
    ("pieces", pieces),
    ("keys", || variables(&KEYS)),
    ("filters", || variables(&FILTERS)),
    ("functions", || {
        FUNCTIONS.iter().map(|function| row(function.usage, function.about)).collect()
    }),
    ("variables", || {
        let others = row("KEY, FILTER", "any key or filter, with _ for -");
        [variables(&VARIABLES), vec![others]].concat()
    }),
    ("themes", || Theme::ALL.iter().map(|(name, theme)| row(name, theme.about())).collect()),
];

fn row(name: &str, about: &str) -> (String, String) {
    (name.to_owned(), about.to_owned())
}

fn family_in_words(settings: &Settings, first: &Rule) -> String {
    let varied: Vec<String> = settings.vary.iter().map(ToString::to_string).collect();
    let uses = settings.templates.iter().map(|(name, text)| format!(" with --{name} {text}"));
    let what = words::family::quantity(settings.report);
    format!(
        "{}: {what} for {}{}",
        first.squares().words(),
        varied.join(", "),
        uses.collect::<String>()
    )
}

fn rule_in_words(plan: &Plan) -> String {
    let (settings, rule) = (&plan.settings, &plan.settings.rule);
    if let Some(first) = settings.members.first() {
        return family_in_words(settings, &first.rule);
    }
    let (piece, board) = (rule.piece.words(), rule.squares().words());
    let subject = match settings.command {
        Command::Distance => format!("the fewest {piece} moves to each square"),
        Command::Place | Command::Board => match settings.fill().meaning() {
            Some(meaning) => words::board::valuing(rule, &meaning),
            None => {
                let pieces = settings.fill().pieces();
                words::board::placing(&pieces, settings.filling.avoid)
            }
        },
        _ => words::rule::sentence(rule),
    };
    let terms = match (settings.command, settings.report) {
        (Command::Sweep, Report::End) => Some("the end from each start".to_owned()),
        (Command::Sweep, Report::Steps) => Some("the steps from each start".to_owned()),
        (Command::Sweep, Report::Squares) => {
            Some("the count of squares from each start".to_owned())
        }
        _ => words::rule::terms(rule, &settings.query),
    };
    format!("{board}: {subject}{}", terms.map(|terms| format!("; {terms}")).unwrap_or_default())
}

/// The entries under a heading for each kind. A heading is a row with no name.
fn sequences() -> Rows {
    let kinds = [
        (Command::Walk, "Walks"),
        (Command::Distance, "Distances"),
        (Command::Sweep, "Sweeps"),
        (Command::Place, "Placements"),
        (Command::Board, "Boards"),
    ];
    let plans = catalogue::all().iter().filter_map(|entry| {
        Some((entry, Recipe::sequence(&entry.id).and_then(|recipe| Plan::new(&recipe)).ok()?))
    });
    let plans: Vec<_> = plans.collect();
    let mut rows = Vec::new();
    for (command, heading) in kinds {
        rows.push(row("", heading));
        for (entry, plan) in plans.iter().filter(|(_, plan)| plan.settings.command == command) {
            let about = format!("{} ({}) - {}", entry.name, entry.author, rule_in_words(plan));
            rows.push(row(&entry.id, &about));
        }
    }
    rows
}

fn pieces() -> Rows {
    let named = Piece::named().map(|(name, piece)| row(name, &piece.about()));
    named
        .chain([
            row("M,N", "any leaper"),
            row("A+B", "a compound, such as knight+wazir or 1,2+0,1"),
        ])
        .collect()
}

fn variables<T>(table: &[Variable<T>]) -> Rows {
    let suffix = |variable: &Variable<T>| match variable.parameter {
        Parameter::None => "",
        Parameter::Optional => "[=K]",
        Parameter::Required => "=K",
    };
    table
        .iter()
        .map(|variable| row(&format!("{}{}", variable.name, suffix(variable)), variable.about))
        .collect()
}

fn table(rows: &Rows, indent: &str) -> String {
    let width = rows.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    let lines = rows.iter().enumerate().map(|(place, (name, about))| match name.as_str() {
        "" => format!("{}{indent}{about}:\n", if place > 0 { "\n" } else { "" }),
        _ => format!("{indent}{name:width$}  {about}\n"),
    });
    lines.collect()
}

pub(super) fn names() -> Vec<&'static str> {
    LISTS.map(|(name, _)| name).to_vec()
}

/// The list called `what`, or all of them.
pub(super) fn text(what: Option<&str>) -> Result<String> {
    Ok(match what {
        Some(what) => table(&names::find("list", what, LISTS)?(), ""),
        None => LISTS.map(|(name, rows)| format!("{name}:\n{}", table(&rows(), "  "))).join("\n"),
    })
}
