use crate::harness::{reference, run};

#[test]
fn the_census_matches_the_reference() {
    let rows = reference("census.tsv");
    assert_eq!(rows.len(), 16);
    for row in rows {
        assert_eq!(run(&["census", "--rules", &row[0]], "").1, row[..3].join("\t") + "\n");
    }
}

#[test]
fn too_large_or_unreadable_rules_are_bad_input() {
    for (rules, cause) in [("5x5", "too many positions"), ("6x6", "\"6x6\" is not a rule")] {
        let (status, output, errors) = run(&["census", "--rules", rules], "");
        assert_eq!((status, output.as_str()), (2, ""));
        assert!(errors.contains(cause), "{errors}");
    }
}
