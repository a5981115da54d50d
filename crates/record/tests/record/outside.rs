//! Other people's files, which are not kept in this repository.

use std::path::PathBuf;

use wuzi_record::*;
use wuzi_rules::{Color, Move};

#[test]
#[ignore = "needs WUZI_CASES: a folder with records/expected.tsv and the files that it lists"]
fn real_files_give_their_listed_facts_and_survive_conversion() {
    let folder = PathBuf::from(std::env::var_os("WUZI_CASES").expect("WUZI_CASES")).join("records");
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    for row in &rows {
        let ParsedFile { games, warnings, .. } =
            Reader::default().read_file(&folder.join(row[0])).unwrap();
        let record = &games[0];
        let size = record.rules().size();
        let moves: Vec<Move> = record.main_moves().collect();
        let xy = |played: Option<&Move>| {
            played
                .and_then(|played| played.point)
                .map_or("-".into(), |point| format!("{},{}", point.x, point.y))
        };
        let breaks_off =
            |warning: &Warning| matches!(warning, Warning::IllegalMove { in_variation: false, .. });
        let verdict = record
            .final_position()
            .outcome()
            .map(|outcome| outcome.winner().map_or("draw", Color::name));
        let facts = [
            size.width().to_string(),
            size.height().to_string(),
            moves.len().to_string(),
            xy(moves.first()),
            xy(moves.last().filter(|_| !warnings.iter().any(breaks_off))),
            verdict.unwrap_or("-").into(),
            games.len().to_string(),
            record.leaf_count().to_string(),
        ];
        assert_eq!(facts, row[1..9], "{}", row[0]);

        assert!(crate::game(crate::written(record, Format::Wuzi).0) == *record, "{}", row[0]);
        let through_sgf = crate::game(crate::written(record, Format::Sgf).0);
        assert_eq!(through_sgf.final_position(), record.final_position(), "{}", row[0]);
        assert_eq!(through_sgf.leaf_count(), record.leaf_count(), "{}", row[0]);
    }
    println!("{} files agree", rows.len());
}
