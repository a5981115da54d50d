//! `wuzi review` and `wuzi coach`.

use crate::folder::{Folder, Run};

/// No search of a decided game runs this long, so none is cut short on a busy machine.
const AMPLE_TIME: &str = "--seconds=600";

fn wuzi_review(input: &str, arguments: &[&str]) -> Run {
    Folder::empty().run_with(&[&["review", "-"], arguments].concat(), input)
}

#[test]
fn the_command_prints_text_and_json_and_saves_comments() {
    let moves = "b2 b1 a1 c3 a3 a2 c1";
    let output = wuzi_review(moves, &["--size=3", AMPLE_TIME, "--json"]);
    let json = output.json();
    assert_eq!(json["turning_point"], 2);
    assert_eq!(json["moves"].as_array().unwrap().len(), 7);
    let second = &json["moves"][1];
    assert_eq!((&second["number"], &second["label"]), (&2.into(), &"blunder".into()));
    assert_eq!(
        (&second["played"], &second["black_chance"]),
        (&serde_json::json!([1, 2]), &1.0.into())
    );

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("reviewed.sgf");
    let mut input = moves.to_owned();
    for _ in 0..2 {
        let output =
            wuzi_review(&input, &["--size=3", AMPLE_TIME, "--out", path.to_str().unwrap()]);
        assert!(output.out.contains("Move 2 lost the game."));
        assert_eq!(output.err, "");
        input = std::fs::read_to_string(&path).unwrap();
        assert_eq!(input.matches("Coach").count(), 7, "a second review replaces the first");
    }
    for seconds in ["0", "nan", "1e99", "x"] {
        assert_eq!(wuzi_review(moves, &["--seconds", seconds]).status, 2);
    }
    assert_eq!(wuzi_review(moves, &["--out", "game.doc"]).status, 1);
}

#[test]
fn json_charges_each_stone_and_step_of_an_opening_to_whoever_took_it() {
    // The second player adds two stones, and the first then takes White.
    let game =
        "(;SZ[15]RU[standard swap2]CHOICES[add-two][swap];B[hh];W[ih];B[ii];W[gg];B[aa];W[jj])";
    let output = wuzi_review(game, &["--seconds=0.001", "--json"]);
    let json = output.json();
    let column = |list: &str, field: &str| {
        let entries = json[list].as_array().unwrap().iter();
        entries.map(|entry| entry[field].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(column("moves", "seat"), "first first first second second first");
    assert_eq!(column("steps", "seat"), "first first first second second second first");
    assert_eq!(column("steps", "kind"), "stone stone stone choice stone stone choice");
    assert_eq!(column("steps", "label").split(' ').count(), 7);
}

#[test]
fn a_move_in_a_lost_position_is_not_praised() {
    // Black makes an open four, White plays A1, and Black wins.
    let game = "(;SZ[15]AB[hh][ih][jh]AW[hg][gg][fg];B[kh];W[ao];B[lh])";
    let output = wuzi_review(game, &[AMPLE_TIME]);
    let text = output.out;
    let second = text.lines().nth(2).unwrap();
    assert!(second.contains("A1") && second.ends_with("already lost"), "{text}");
}

#[test]
fn mining_and_calibration_repeat_for_a_seed() {
    for (arguments, lines) in [
        (&["mine", "--count=2", "--seed=7"][..], 3..=3),
        (&["calibrate", "--games=3", "--nodes=300"], 3..=8),
    ] {
        let run = || Folder::empty().run_with(&[&["coach"], arguments].concat(), "");
        let first = run();
        assert_eq!(first.status, 0);
        assert!(lines.contains(&first.out.lines().count()));
        assert_eq!(first.out, run().out);
    }
}
