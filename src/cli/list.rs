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

fn sequences() -> Rows {
    let rows = catalogue::all().iter().map(|entry| {
        let plan = Recipe::sequence(&entry.id).and_then(|recipe| Plan::new(&recipe));
        let rule = plan.map_or_else(|error| error.to_string(), |plan| rule_in_words(&plan));
        row(&entry.id, &format!("{} ({}) - {rule}", entry.name, entry.author))
    });
    rows.collect()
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
    rows.iter().map(|(name, about)| format!("{indent}{name:width$}  {about}\n")).collect()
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
