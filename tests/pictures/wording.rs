//! What pictures say of rules that are easy to word wrongly.

use crate::support::Sandbox;

/// The SVG that `command` draws. Its text is in its labels and its description.
fn svg(command: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{command} --max-steps 200 -o out.svg"), 0);
    String::from_utf8(sandbox.read("out.svg")).unwrap()
}

#[test]
fn words_keep_the_meaning_of_the_rule() {
    for (command, expected) in [
        ("compare --vary 'only=gap-over=5 gap-over=50'", "Changing the number by more than 50"),
        ("sweep --vary k=2..4 --prefer 'min:n%{k+1}*x'", "min:n%(k+1)*x"),
        ("sweep --vary k=3..9 --prefer 'min:abs(x)^{k}'", "the lowest |x|^k"),
        ("sweep --vary v=2..4 --visits {v}", "land on each square up to v times"),
        ("walk --piece 11,12", "An (11,12)-leaper"),
        ("walk --piece 1,12", "A (1,12)-leaper"),
    ] {
        assert!(svg(command).contains(expected), "{command}");
    }
    let twice = svg("walk --prefer min:digit-stream,max:digit-stream --plain");
    assert_eq!(twice.matches("the squares hold").count(), 1);
}
