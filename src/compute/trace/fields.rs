//! Splits a line of a table into its fields.

use super::number;

/// More columns than a spreadsheet has. A longer line is a list, which is not read by fields.
const MOST_FIELDS: usize = 20_000;

/// What stands between the fields of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    /// One ASCII character, so a field can be empty.
    Mark(u8),
    /// A run of spaces and tabs. No-break spaces are left to group thousands.
    Spaces,
    /// A run of spaces of any kind, as in a b-file copied from a web page.
    AllSpaces,
    /// Nothing: the line is one value.
    WholeLine,
}

impl Separator {
    /// The separator that a line of numbers appears to use.
    pub(super) fn of(line: &str) -> Self {
        if let Some(mark) = [';', '|'].into_iter().find(|&mark| line.contains(mark)) {
            return Self::Mark(mark as u8);
        }
        let words = || line.trim_matches(is_padding).split_ascii_whitespace();
        let spaced = words().nth(1).is_some();
        // In `7 1,024` the comma belongs to the number.
        let is_number = |word| number::is_whole(clean(word));
        if line.contains(',') && !(spaced && words().all(is_number)) {
            Self::Mark(b',')
        } else if spaced {
            Self::Spaces
        } else {
            Self::AllSpaces
        }
    }

    /// Replaces `fields` with those of `line`, unquoted and without the empty ones at the end.
    pub(super) fn split<'a>(self, line: &'a str, fields: &mut Vec<&'a str>) {
        fields.clear();
        let mut rest = line;
        while !rest.is_empty() && fields.len() < MOST_FIELDS {
            let (field, after) = self.cut(rest);
            let field = clean(field);
            if !field.is_empty() || matches!(self, Self::Mark(_) | Self::WholeLine) {
                fields.push(field);
            }
            rest = after;
        }
        while fields.last().is_some_and(|field| field.is_empty()) {
            fields.pop();
        }
    }

    /// The fields of `line`, for use outside the loop over all rows.
    pub(super) fn fields(self, line: &str) -> Vec<&str> {
        let mut fields = Vec::new();
        self.split(line, &mut fields);
        fields
    }

    /// The first field of `text`, and what follows its separator.
    fn cut(self, text: &str) -> (&str, &str) {
        let bytes = text.as_bytes();
        let indent = match self {
            Self::Mark(mark) if mark != b' ' => bytes.iter().take_while(|&&b| b == b' ').count(),
            _ => 0,
        };
        let from = closing_quote(&bytes[indent..]).map_or(0, |close| indent + close);
        let mut unquoted = bytes[from..].iter();
        let found = match self {
            Self::Mark(mark) => unquoted.position(|&byte| byte == mark),
            Self::Spaces => unquoted.position(u8::is_ascii_whitespace),
            Self::AllSpaces => text[from..].find(char::is_whitespace),
            Self::WholeLine => {
                let is_margin = |c| is_padding(c) || matches!(c, ',' | ';' | '|');
                return (text.trim_matches(is_margin), "");
            }
        };
        let (field, rest) = text.split_at(found.map_or(text.len(), |at| from + at));
        let mut after = rest.chars();
        after.next();
        (field, after.as_str())
    }
}

/// If `bytes` open with a quote, where it closes. A doubled quote does not close it.
pub(super) fn closing_quote(bytes: &[u8]) -> Option<usize> {
    if bytes.first() != Some(&b'"') {
        return None;
    }
    let mut at = 1;
    loop {
        at += bytes[at..].iter().position(|&byte| byte == b'"')?;
        if bytes.get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        at += 2;
    }
}

/// Whether `c` shows as nothing: a space, a zero-width or direction mark, or DOS's end of file.
pub(super) fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{1A}' | '\u{200B}'..='\u{200F}' | '\u{FEFF}')
}

/// `field` without the padding and quotes around it.
pub(super) fn clean(field: &str) -> &str {
    if let [b'-' | b'0'..=b'9', .., b'0'..=b'9'] | [b'0'..=b'9'] = field.as_bytes() {
        return field;
    }
    field.trim_matches(|c| is_padding(c) || matches!(c, '"' | '\'' | '`' | '“' | '”' | '‘' | '’'))
}

/// The first few words of a line whose separator is not known yet.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;|[](){}→".contains(c))
        .map(clean)
        .filter(|word| !word.is_empty())
        .take(64)
}
