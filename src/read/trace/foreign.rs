//! Recognises files that get mistaken for traces.

use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::option_name::OptionName;
use crate::read::sheet::quoted;

/// How many bytes show what a file is.
const OPENING: usize = 4_000;

fn opening(text: &str) -> &str {
    &text[..text.floor_char_boundary(OPENING)]
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-')
        .filter(|word| !word.is_empty())
}

/// The command that draws a file of values by square.
pub(super) fn values_command() -> String {
    format!("`hoofprint board {} FILE`", OptionName::Values)
}

/// Refuses hoofprint's own tables and summaries of what is no walk.
pub(super) fn refuse_own_data(text: &str) -> Result<()> {
    let mut lines = opening(text).lines().map(|line| words(line).collect::<Vec<_>>());
    let header = lines.next().unwrap_or_default();
    // A walk may well have a column `distance`, but does not take the squares in order.
    let squares = lines.filter(|row| row.len() > 2).filter_map(|row| row[0].parse::<u64>().ok());
    let is_by_square = squares.is_sorted_by(|a, b| a < b);
    let has_key = |key: &str| opening(text).contains(&format!("\"{key}\":"));
    let summaries = [
        ["lowest_unvisited", "blockers"],
        ["reachable", "farthest"],
        ["starts", "ends"],
        ["cells", "empty"],
    ];
    let values = values_command();
    let (what, command) = if header == ["square", "x", "y", "distance"] && is_by_square {
        ("table of distances", "`hoofprint distance`")
    } else if header == ["square", "x", "y", "value"] && is_by_square {
        ("table of values", values.as_str())
    } else if header == ["square", "x", "y", "player", "turn"] {
        ("table of a placement", "`hoofprint place`")
    } else if header.windows(3).any(|names| names == ["outcome", "end", "steps"]) {
        ("table of a sweep, with a row for each start", "`hoofprint sweep`")
    } else if summaries.iter().any(|keys| keys.iter().all(|key| has_key(key)))
        && !["path", "trace", "walk"].into_iter().any(has_key)
    {
        ("summary of a result", "the command that made it")
    } else {
        return Ok(());
    };
    Err(Error::request(format!("this is hoofprint's {what}, and no walk; draw it with {command}")))
}

/// The error for a file of squares such as `e4` or `Nf3`, if `text` is one.
pub(super) fn algebraic(text: &str) -> Option<Error> {
    let is_square = |word: &&str| {
        let word = word.strip_prefix(['N', 'K']).unwrap_or(word).to_ascii_lowercase();
        matches!(word.as_bytes(), [b'a'..=b'h', b'1'..=b'8'])
    };
    let words = || words(opening(text)).flat_map(|word| word.split('-'));
    let squares: Vec<&str> = words().filter(is_square).collect();
    (squares.len() > 1 && squares.len() * 4 >= words().count()).then(|| {
        let cause = format!("algebraic notation such as {} is not read", quoted(squares[0]));
        let remedy = "; give the cells as `x,y`, with a1 as 0,0 and `";
        Error::request(message![cause, remedy, OptionName::Board, " quadrant`"])
    })
}
