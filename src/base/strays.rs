//! What terminals and chat windows leave in text that is copied from them.

/// Begins a terminal's code for a colour or a move of the cursor.
const ESCAPE: char = '\x1b';

/// Something that is no part of a file's content, and spoils it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stray {
    TerminalCode,
    Continuation,
    CodeFence,
}

impl Stray {
    pub(crate) const ALL: [Self; 3] = [Self::TerminalCode, Self::Continuation, Self::CodeFence];

    pub(crate) fn is_in(self, line: &str) -> bool {
        match self {
            Self::TerminalCode => line.contains(ESCAPE),
            Self::Continuation => line.trim_end().ends_with('\\'),
            Self::CodeFence => ["```", "~~~"].iter().any(|it| line.trim_start().starts_with(it)),
        }
    }

    /// What is wrong with a line that has it, and the remedy.
    pub(crate) fn cause(self) -> &'static str {
        match self {
            Self::TerminalCode => {
                "it has terminal codes, such as the escape codes for colours; save the text again \
                 with colours turned off"
            }
            Self::Continuation => {
                "it is continued with a backslash (`\\`); remove that, and join the line to the next"
            }
            Self::CodeFence => {
                "it is a Markdown code fence; remove it, and the one at the other end"
            }
        }
    }

    /// `text` as it would be without any.
    pub(crate) fn removed_from(self, text: &str) -> String {
        let mut mended = String::with_capacity(text.len());
        for line in text.split_inclusive('\n') {
            match self {
                _ if !self.is_in(line) => mended += line,
                Self::TerminalCode => {
                    let mut pieces = line.split(ESCAPE);
                    mended.extend(pieces.next());
                    // A code ends with its first letter.
                    let is_last = |letter: char| letter.is_ascii_alphabetic();
                    mended.extend(pieces.map(|it| it.split_once(is_last).map_or(it, |it| it.1)));
                }
                Self::Continuation => mended += line.trim_end().trim_end_matches('\\'),
                Self::CodeFence => mended.push('\n'),
            }
        }
        mended
    }
}
