//! Checks each kind of file of values against its terms, or the refusal that it earns.

use crate::base::monitor::Monitor;
use crate::rule::Values;

/// The terms in brief, such as `1:2 2:3`, and then each warning; or the refusal.
fn brief(text: &str) -> String {
    match Values::from_bytes(text.as_bytes(), &Monitor::new()) {
        Ok(values) => {
            let terms = values.terms().map(|(square, term)| format!("{square}:{term}"));
            terms.chain(values.warnings().iter().cloned()).collect::<Vec<_>>().join(" ")
        }
        Err(refusal) => refusal.to_string(),
    }
}

fn all_give(expected: &str, texts: &[&str]) {
    let read = texts.iter().map(|text| (text, brief(text)));
    let wrong: Vec<_> = read.filter(|(_, brief)| brief != expected).collect();
    assert!(wrong.is_empty(), "not {expected}: {wrong:#?}");
}

#[test]
fn a_first_column_that_counts_up_holds_the_squares_whatever_its_name() {
    let headers = ["", "x,y\n", "k,f(k)\n", "prime,square\n", "n,a(n)\n", "n,square\n"];
    let texts = headers.map(|header| format!("{header}4,9\n5,2\n6,7\n"));
    all_give("4:9 5:2 6:7", &texts.each_ref().map(String::as_str));
}

#[test]
fn otherwise_the_header_says_which_column_does() {
    all_give(
        "1:8 3:2 4:6",
        &[
            "weight,square\n8,1\n2,3\n6,4",
            "weight;N\n8;1\n2;3\n6;4",
            "my weight\tindex\n8\t1\n2\t3\n6\t4",
            "weight n\n8 1\n2 3\n6 4",
            "# weight n\n8 1\n2 3\n6 4",
            "a(n),n\n8,1\n2,3\n6,4",
            "n,a(n)\n1,8\n3,2\n4,6",
            "n,weight\n1,8\n2,\n3,2\n4,6",
            "value,k\n8,1\n2,3\n6,4",
            ",weight,n\n0,8,1\n1,2,3\n2,6,4",
            "square,x,y,value\n1,0,0,8\n3,1,1,2\n4,0,1,6",
            "n,weight,note\n1,8,high\n3,2,low\n4,6,",
            ",weight,square\n,8,1\n,2,3\n,6,4",
            "1 8\n3 2 even\n4 6",
        ],
    );
    all_give("7:1 8:2", &["value,square\n1,7\n2,8"]);
}

#[test]
fn bare_terms_stand_on_the_squares_from_the_first() {
    let texts = ["4, -1, 9, 16, 7", "4\n-1\n9\n16\n7", "value\n4\n-1\n9\n16\n7", "[4,-1,9,16,7]"];
    all_give("1:4 2:-1 3:9 4:16 5:7", &texts);
    all_give("1:4 2:-1 3:9 4:16 5:7", &["4, -1, 9,\n16, 7, ...", "%1 = [4, -1, 9, 16, 7]"]);
}

#[test]
fn a_refusal_says_what_was_found_and_where() {
    for (text, line, found) in [
        ("x,y\n0,0\n2,1\n3,3", 1, "`x,y` names cells"),
        ("x,y,value\n0,0,5\n2,1,6", 1, "names cells"),
        ("# mine\nweight,place\n8,1\n2,3", 2, "`weight,place` does not say"),
        ("square,a,b\n1,2,3\n4,5,6", 1, "which column holds the values"),
        ("n,square\n2,4\n3,9\n5,25", 1, "two names for the squares"),
        ("n,weight\n1,\n3,\n", 1, "empty column"),
        ("square\n1\n3\n", 1, "no column of values"),
        ("square,value\n1,\n2,\n", 1, "empty column"),
        ("1 2 3\n2 5 6\n3 8 9", 1, "`1 2 3` begins 3 columns"),
        ("1 7 2 9 3 4 4 8", 1, "lost its line breaks"),
        ("1 5\n2 2 ^ 70\n3 6\n4 7", 2, "`2 ^ 70` is a formula"),
        ("1 5\n2 3 * 2^70\n3 3 * 2^71 - 1\n4 3 * 2^72 - 1", 2, "`3 * 2^70` is a formula"),
        ("1 5\n2 3*2^70", 2, "`3*2^70` is not a number"),
        ("1 5\n2 1234\\\n5678\n3 6", 2, "continued"),
        ("1 5\n2 \x1b[1m6\x1b[0m", 2, "terminal codes"),
    ] {
        let refusal = brief(text);
        let is_told = refusal.starts_with(&format!("line {line}: ")) && refusal.contains(found);
        assert!(is_told, "{text:?}: {refusal}");
    }
}

#[test]
fn only_a_number_that_is_plainly_rounded_gets_a_warning() {
    let warns = |terms: &str| brief(&format!("7\n{}", terms.replace(' ', "\n")));
    for terms in ["1.23457E+11", "9,87654E+15", "1234567890123450000", "12345678901234500"] {
        assert!(warns(terms).contains(&format!("line 2: `{terms}` looks rounded")), "{terms}");
    }
    let factorials = "355687428096000 6402373705728000 121645100408832000 2432902008176640000";
    let exact = "1234567890123450000 1234567890123456789";
    for terms in ["1e12", "2.5e6", "1.234e3", "1.000000e+18", "1234567890123450", factorials, exact]
    {
        assert!(!warns(terms).contains("rounded"), "{terms}");
    }
}
