#![no_main]

use hoofprint::{Expression, Piece, Rule, Walk};

// Whatever parses must also walk, or fail with an error.
libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(expression) = text.parse::<Expression>() {
        assert_eq!(expression.to_string().parse::<Expression>().ok().as_ref(), Some(&expression));
        let rule = Rule::new().piece(Piece::king()).max_steps(2).maximize(expression);
        let _ = Walk::new(&rule);
    }
});
