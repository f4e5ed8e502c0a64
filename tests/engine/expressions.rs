//! Expressions: their values against PARI/GP's, and what is said of wrong ones.

use hoofprint::{ErrorKind, Expression, Filter, Format, Key, Piece, Recipe, Rule, Values, Walk};

use crate::entries::terms;

/// The values for n = 1 to `last`. The king on the spiral lands on those squares in order.
fn values(expression: &str, last: u64) -> Result<Vec<i64>, String> {
    let recipe = Recipe::walk(&Rule::new().piece(Piece::king()).max_steps(last - 1));
    let mut b_file = Vec::new();
    let written =
        recipe.option("terms", expression).and_then(|r| r.write(Format::BFile, &mut b_file));
    written.map_err(|error| error.to_string())?;
    Ok(terms(&String::from_utf8(b_file).unwrap(), 1))
}

fn parsed(text: &str) -> Expression {
    text.parse().unwrap()
}

#[test]
fn operators_and_functions_have_the_values_of_pari() {
    let lines: Vec<&str> = include_str!("../data/functions.txt").lines().collect();
    assert!(lines.len() > 120);
    for (expression, expected) in lines.iter().map(|line| line.split_once(';').unwrap()) {
        let expected = expected.split(' ').map(|value| value.parse().unwrap()).collect();
        assert_eq!(values(expression, 40), Ok(expected), "{expression}");
    }
}

#[test]
fn a_function_of_the_prime_factors_is_0_at_0() {
    for name in ["numdiv", "sigma", "eulerphi", "moebius", "omega", "bigomega", "lpf", "gpf"] {
        assert_eq!(values(&format!("{name}(n - 1)"), 2).unwrap()[0], 0, "{name}");
    }
}

#[test]
fn arithmetic_that_fails_names_its_square() {
    let faults = [
        ("n^62", "overflows"),
        ("2^61 * (n + 1)", "overflows"),
        ("9223372036854775805 + n", "overflows"),
        ("-9223372036854775806 - n", "overflows"),
        ("abs(-9223372036854775805 - n)", "overflows"),
        ("-(-9223372036854775805 - n)", "overflows"),
        ("gcd(-9223372036854775805 - n, 0)", "overflows"),
        ("(-9223372036854775805 - n) \\ -1", "overflows"),
        ("sigma(if(n == 3, 6^24, 1))", "overflows"),
        ("1 \\ (n - 3)", "division by zero"),
        ("1 % (n - 3)", "division by zero"),
        ("2^(2 - n)", "negative power"),
        ("sqrtint(2 - n)", "negative"),
        ("sumdigits(9, 4 - n)", "base"),
    ];
    for (expression, cause) in faults {
        let error = values(expression, 9).unwrap_err();
        assert!(error.contains("on square 3:") && error.contains(cause), "{error}");
    }
    let error = Walk::new(&Rule::new().minimize(parsed("n^7"))).unwrap_err();
    assert!(error.kind() == ErrorKind::Request && error.to_string().contains("overflows"));
}

#[test]
fn a_wrong_expression_is_pointed_at() {
    // The `@` stands before the character that the caret must be under.
    let mistakes = [
        ("n @/ 2", "`\\`"),
        ("n@**2", "`^`"),
        ("n @// 2", "`\\`"),
        ("n > 1 @and n < 5", "`&&`"),
        ("@not isprime(n)", "`!`"),
        ("1 @if n else 2", "if(test, a, b)"),
        ("@True", "1 for true"),
        ("n @= 2", "`==`"),
        ("1 < n @< 5", "do not chain"),
        ("n && x @|| y", "brackets"),
        ("2@x", "`*`"),
        ("1@.5 * n", "whole numbers"),
        ("n + @", "missing"),
        ("gcd(n, 2@", "`)`"),
        ("n@)", "never opened"),
        ("n + @é", "missing"),
        ("n + @99999999999999999999", "overflows"),
        ("1 + @isprim(n)", "did you mean `isprime`"),
        ("1 + @gcd(n)", "gcd(a, b)"),
        ("1 + @sigma", "sigma(n)"),
        ("1 + @lenght", "did you mean `length`"),
        ("@digit-sum + 1", "did you mean `digit_sum`"),
        ("2 * @value(n)", "--values"),
    ];
    for (marked, advice) in mistakes {
        let (text, column) = (marked.replace('@', ""), marked.find('@').unwrap());
        let rule = text.parse::<Expression>().map(|key| Rule::new().max_steps(0).minimize(key));
        let error = rule.and_then(|rule| Walk::new(&rule)).unwrap_err().to_string();
        let text = text.trim_end();
        let pointer = format!("\n  {text}\n  {}^", " ".repeat(column.min(text.len())));
        assert!(error.contains(advice) && error.ends_with(&pointer), "{error}");
    }
}

#[test]
fn expressions_have_limits() {
    let nested = |depth| format!("{}n{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(values(&nested(64), 2), Ok(vec![1, 2]));
    assert_eq!(values(&format!("10{}", "+n".repeat(999)), 1), Ok(vec![1009]));
    for over in [nested(65), "-".repeat(99) + "n", "n^".repeat(99) + "n", "n+".repeat(1000) + "n"] {
        assert!(values(&over, 1).unwrap_err().contains("the limit is"));
    }
}

#[test]
fn keys_and_filters_are_variables() {
    let squares =
        |rule: Rule| Walk::new(&rule.max_steps(300)).unwrap().squares().collect::<Vec<_>>();
    let plain = squares(Rule::new());
    let named = squares(Rule::new().maximize(Key::DIGIT_SUM).require(Filter::gap_over(20)));
    assert_ne!(named, plain);
    for (key, filter) in [("digit-sum", "gap-over=20"), ("digit_sum + 1", "abs(n - from) > 20")] {
        assert_eq!(squares(Rule::new().maximize(parsed(key)).require(parsed(filter))), named);
    }
}

#[test]
fn values_come_from_the_users_terms() {
    let digit_sums = (1..2_000).map(|n| (n, n / 1000 + n / 100 % 10 + n / 10 % 10 + n % 10));
    let rule = Rule::new().values(Values::from_iter(digit_sums)).minimize(parsed("value(n)"));
    // A343563.
    let walk = Walk::new(&rule.clone().max_steps(5)).unwrap();
    let expected = crate::entries::all().into_iter().find(|entry| entry.id == "A343563").unwrap();
    assert!(walk.squares().eq(expected.terms[..6].iter().map(|term| *term as u64)));
    let error = Walk::new(&rule.start(1_999)).unwrap_err().to_string();
    assert!(error.contains("on square 2") && error.contains("--values has no term 2"), "{error}");
}
