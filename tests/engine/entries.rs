//! Reads `tests/data/sequences.txt`, and the b-files that are held against it.

pub struct Entry {
    pub id: &'static str,
    pub offset: i64,
    /// As many as are known of steps, end, largest and lowest unvisited square.
    pub trapped: Vec<i64>,
    /// Index and term.
    pub later: Vec<(i64, i64)>,
    pub terms: Vec<i64>,
    /// The length and the SHA-256 of the entry's own b-file.
    pub b_file: Option<(usize, &'static str)>,
}

fn numbers(text: &str) -> Vec<i64> {
    text.split_whitespace().map(|number| number.parse().unwrap()).collect()
}

pub fn all() -> Vec<Entry> {
    let lines = include_str!("../data/sequences.txt").lines().filter(|line| !line.starts_with('#'));
    let entries = lines.map(|line| {
        let fields: Vec<&str> = line.split(';').collect();
        Entry {
            id: fields[0],
            offset: fields[1].parse().unwrap(),
            trapped: numbers(fields[2]),
            later: numbers(fields[3]).chunks(2).map(|pair| (pair[0], pair[1])).collect(),
            terms: numbers(fields[4]),
            b_file: fields[5].split_once(' ').map(|(bytes, hash)| (bytes.parse().unwrap(), hash)),
        }
    });
    entries.collect()
}

/// The terms of a b-file, whose indices must rise by 1 from `offset`.
pub fn terms(b_file: &str, offset: i64) -> Vec<i64> {
    let terms = b_file.lines().zip(offset..).map(|(line, expected)| {
        let (index, term) = line.split_once(' ').unwrap();
        assert_eq!(index.parse(), Ok(expected), "the index of `{line}`");
        term.parse().unwrap()
    });
    terms.collect()
}
