//! Walks that the library's caller brings.

use hoofprint::{Board, Cell, ErrorKind, Monitor, Outcome, Rule, TraceOptions, Walk};

#[test]
fn the_cells_of_a_walk_give_its_trap_again() {
    let walk = Walk::new(&Rule::new()).unwrap();
    let again = Walk::from_cells(walk.cells(), &Rule::new(), &Monitor::new()).unwrap();
    assert_eq!((again.outcome(), again.end(), again.steps()), (Outcome::Trapped, 2084, 2015));
    assert_eq!(again.blockers(), walk.blockers());
}

#[test]
fn cells_are_checked() {
    let rule = Rule::new().board(Board::Quadrant);
    let origin = Cell::new(0, 0);
    for (cells, cause) in [
        (vec![], "at least one cell"),
        (vec![origin, Cell::new(-1, 2)], "step 1: cell (-1, 2) is off the quadrant board"),
        (vec![origin, Cell::new(i64::MAX, 0)], "step 1"),
    ] {
        let error = Walk::from_cells(cells, &rule, &Monitor::new()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Request);
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_trace_can_be_held_to_the_default_rule() {
    // From 3 the lowest free square is 6.
    let warnings = |options| {
        Walk::from_trace(b"1\n10\n3\n8\n", &Rule::new(), &options, &Monitor::new()).unwrap().1
    };
    assert!(warnings(TraceOptions::new()).is_empty());
    let said = warnings(TraceOptions::new().check_rule(true));
    assert_eq!(said, ["line 4 breaks the rule: it goes from 3 to 8, where the rule takes 6"]);
}

#[test]
fn reading_obeys_the_monitor() {
    let text = "1\n10\n".repeat(50_000);
    let read =
        |monitor| Walk::from_trace(text.as_bytes(), &Rule::new(), &TraceOptions::new(), monitor);
    let small = Monitor::new().max_memory(700_000);
    assert!(read(&small).unwrap_err().to_string().contains("--max-memory"));
    let cancelled = Monitor::new();
    cancelled.cancel();
    assert_eq!(read(&cancelled).unwrap_err().kind(), ErrorKind::Cancelled);
}
