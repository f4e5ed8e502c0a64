//! How a language writes numbers.

/// Fluent's formatter is a plain function, which cannot know the language. So it only puts a number
/// between two of this noncharacter, and [`Digits::written_out`] does the rest.
pub(super) const MARK: char = '\u{fdd0}';

/// The marks between a number's digits, and where they go.
#[derive(Default)]
pub(super) struct Digits {
    pub(super) separator: String,
    pub(super) decimal_point: String,
    /// The lengths of the groups, from the right. The last one repeats.
    pub(super) groups: Vec<usize>,
    /// A number with fewer digits is not grouped.
    pub(super) least_grouped: usize,
}

impl Digits {
    /// `-2015.5` as `−2,015.5`.
    pub(super) fn number(&self, plain: &str) -> String {
        let (sign, size) = plain.strip_prefix('-').map_or(("", plain), |size| ("−", size));
        let (mut whole, fraction) = size.split_once('.').unwrap_or((size, ""));
        let mut parts = Vec::new();
        if whole.is_ascii() && whole.len() >= self.least_grouped {
            for length in self.groups.iter().chain(self.groups.last().into_iter().cycle()) {
                if whole.len() <= *length {
                    break;
                }
                let (rest, group) = whole.split_at(whole.len() - length);
                parts.push(group);
                whole = rest;
            }
        }
        parts.push(whole);
        parts.reverse();
        let point = if fraction.is_empty() { "" } else { &self.decimal_point };
        format!("{sign}{}{point}{fraction}", parts.join(&self.separator))
    }

    /// `text` with each marked number as the language writes it.
    pub(super) fn written_out(&self, text: &str) -> String {
        let parts = text.split(MARK).enumerate();
        parts
            .map(|(at, part)| if at % 2 == 0 { part.to_owned() } else { self.number(part) })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn digits_are_grouped_as_the_language_says() {
        let written = |groups: &[usize], least_grouped, plain| {
            let (separator, decimal_point) = (".".to_owned(), ",".to_owned());
            super::Digits { separator, decimal_point, groups: groups.to_vec(), least_grouped }
                .number(plain)
        };
        assert_eq!(written(&[3], 4, "-1002001.5"), "−1.002.001,5");
        assert_eq!(written(&[3], 4, "999"), "999");
        assert_eq!(written(&[3], 5, "2015"), "2015");
        assert_eq!(written(&[3, 2], 4, "123456789"), "12.34.56.789");
    }
}
