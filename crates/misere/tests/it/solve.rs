use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::harness::{Server, misere, reference, run};

fn batch(input: impl AsRef<[u8]>) -> (i32, String, String) {
    run(&["solve", "--batch", "-"], input)
}

#[test]
fn every_reference_value_matches() {
    for (file, count) in [("values.tsv", 2744), ("openings.tsv", 272)] {
        let rows = reference(file);
        let (status, output, _) =
            batch(rows.iter().map(|row| row[..2].join("\t") + "\n").collect::<String>());
        assert_eq!((status, rows.len(), output.lines().count()), (0, count, count));
        for (answer, row) in output.lines().zip(rows) {
            assert_eq!(answer, row.join("\t"));
        }
    }
}

#[test]
fn a_spreadsheets_file_reads_like_a_clean_one() {
    let utf16 = "\u{feff}3x3 misère\tx../.../...\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    let utf16: Vec<u8> = utf16.collect();
    let files: [&[u8]; 9] = [
        b"3x3-misere,x../.../...,\"a note\r\nof three\r\nlines\"\r\n",
        b",3x3-misere,,x../.../...\n",
        "\u{feff}Rules,Position\r\n\"Misère, 3×3\",\"X--/---/---\",note\r\n,,\r\n".as_bytes(),
        b"sep=;\nrules;position\n3x3, misere;x../.../...;1,5",
        b"id,position,rules\r7,x../.../...,3x3-misere\r",
        b"# note\n\n3x3-misere,x../.../...,a;b\n",
        b"3x3-mis\xe8re; x../\x85/\x85 \r\n",
        b"3x3-misere\tx../.../...\t\"an open quote\n",
        &utf16,
    ];
    for file in files {
        let expected = (0, "3x3-misere\tx../.../...\twin 8\n".into(), "".into());
        assert_eq!(batch(file), expected, "{}", String::from_utf8_lossy(file));
    }
}

#[test]
fn bad_lines_are_named_and_the_others_answered() {
    let long = "x".repeat(20_000);
    let input = format!("3x4\t.../.../...\r\n3x3\too./.../...\r\n{long}\n3x3\n3x3\txxx/oo./...\n");
    let (status, output, errors) = batch(input);
    assert_eq!((status, output.as_str()), (2, "3x3\txxx/oo./...\tloss 0\n"));
    assert!(batch("3x3,.../.../...,5\" disk\nnonsense\n").2.contains("line 2: expected"));
    for named in ["line 1: \"3x4\"", "line 2: X has 0", "line 3: longer", "line 4: expected"] {
        assert!(errors.contains(named), "{errors}");
    }
}

#[test]
fn answers_come_at_once_and_a_closed_pipe_ends_quietly() {
    let mut command = misere();
    command.args(["solve", "--batch", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let (mut questions, mut answer) = (child.stdin.take().unwrap(), String::new());
    writeln!(questions, "3x3-wild\t.../.../...").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "3x3-wild\t.../.../...\twin 7\n");
    writeln!(questions, "3x3\t.../.../...").unwrap();
    drop(questions);
    let end = child.wait_with_output().unwrap();
    assert!(end.status.success() && end.stderr.is_empty());
}

#[test]
fn the_board_is_drawn_with_values_and_colour_only_where_wanted() {
    let (status, board, _) = run(&["solve", "---/---/---"], "");
    assert!(status == 0 && board.contains("2 │ loss 9  │  draw   │ loss 9  │"), "{board}");
    assert!(board.ends_with("X to move: draw\nBest: b2\n"));
    let coloured = |no_color| {
        let output =
            misere().arg("solve").env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color).output();
        output.unwrap().stdout.contains(&0x1b)
    };
    assert!(coloured("") && !coloured("1"));
    assert_eq!(run(&["solve", "xxx/.../..."], "").0, 2);
}

#[tokio::test]
async fn the_api_and_the_command_give_the_same_analysis() {
    let server = Server::start(&[]);
    let analysis = server.get("/api/v1/analysis?rules=3x3-misere&position=.../.../...").await.json;
    assert_eq!(analysis["value"], json!({"outcome": "draw", "plies": null}));
    assert_eq!(
        analysis["moves"][0],
        json!({"move": "a1", "value": {"outcome": "loss", "plies": 9}})
    );
    assert_eq!(analysis, serde_json::from_str::<Value>(&run(&["solve", "--json"], "").1).unwrap());
    let refused = server.get("/api/v1/analysis?position=xx./.../...").await;
    assert_eq!(refused.refusal(), (422, "invalid_position"));
}

#[test]
fn books_are_generated_and_verified_by_command() {
    let folder = tempfile::tempdir().unwrap();
    let books = |task| run(&["books", task, folder.path().to_str().unwrap(), "--rules", "4x4"], "");
    assert_eq!((books("generate").0, books("verify").0), (0, 0));
    std::fs::write(folder.path().join("4x4.book"), "MSR1").unwrap();
    let (status, _, errors) = books("verify");
    assert!(status == 1 && errors.contains("damaged"), "{errors}");
}
