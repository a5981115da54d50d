//! How a newer copy of a file, or of one of RenjuNet's games, takes the place of the older.

use std::collections::HashSet;

use rusqlite::params;
use wuzi_record::Record;

use super::Outcome;
use super::facts::{line_hash, players, readable_record, renjunet_id, whole_bytes};
use super::intake::{Intake, Taken};

/// What a file replaces. It is gathered while the file is read.
pub struct Replacement {
    /// The file's rows in the table of files: one for each import that has it.
    files: Vec<i64>,
    /// The games that it had when it was last read.
    earlier: HashSet<u32>,
    /// The games that it has now.
    current: HashSet<u32>,
    /// Stored games that have the RenjuNet id of a current game, each with that game.
    superseded: Vec<(u32, u32)>,
}

impl Replacement {
    pub fn begin(intake: &Intake, path: &str) -> Outcome<Self> {
        let files = files_at(intake, path)?;
        let mut earlier = HashSet::new();
        for &file in &files {
            earlier.extend(games_of(intake, file)?);
        }
        Ok(Self { files, earlier, current: HashSet::new(), superseded: Vec::new() })
    }

    /// Hears of a game that the file has now.
    pub fn note(&mut self, intake: &mut Intake, taken: Taken, record: &Record) -> Outcome<()> {
        let game = taken.game;
        self.current.insert(game);
        for &file in &self.files {
            intake.own(file, game)?;
        }
        let id = renjunet_id(record);
        let namesakes = intake.games("SELECT id FROM games WHERE renjunet_id = ?", [id])?;
        for &other in namesakes.iter().filter(|other| !self.current.contains(other)) {
            if readable_record(&intake.db, other)?.is_none_or(|it| is_same_game(&it, record)) {
                self.superseded.push((other, game));
            }
        }
        if taken.is_new {
            return Ok(());
        }
        // The game is the same, but its comments and details may be newer.
        let is_newer_copy = self.earlier.contains(&game) || namesakes.contains(&game);
        if is_newer_copy {
            self.store_newer_copy(intake, game, record)?;
        }
        if is_newer_copy || id.is_some() {
            let names = intake.names.of(&intake.db, record)?;
            let update = "UPDATE games SET (black, white, renjunet_id) = (?2, ?3, ?4)
                WHERE id = ?1 AND (black, white, renjunet_id) IS NOT (?2, ?3, ?4)";
            intake.db.prepare_cached(update)?.execute(params![
                game,
                names.black,
                names.white,
                id
            ])?;
        }
        Ok(())
    }

    /// Puts a copy in place of the stored record, unless that would lose another file's comments.
    fn store_newer_copy(&self, intake: &Intake, game: u32, record: &Record) -> Outcome<()> {
        let bytes = whole_bytes(record)?;
        let same = "SELECT 1 FROM records WHERE game = ? AND bytes = ?";
        if intake.db.prepare_cached(same)?.exists(params![game, bytes])? {
            return Ok(());
        }
        let owners = intake.games("SELECT file FROM owners WHERE game = ?", [game])?;
        let is_shared = owners.iter().any(|&file| !self.files.contains(&i64::from(file)));
        let loses_comments = |old: Record| !comments(&old).is_subset(&comments(record));
        if is_shared && readable_record(&intake.db, game)?.is_some_and(loses_comments) {
            return Ok(());
        }
        let update = "UPDATE records SET bytes = ?2 WHERE game = ?1";
        intake.db.prepare_cached(update)?.execute(params![game, bytes])?;
        Ok(())
    }

    /// Releases the games that have been replaced. One that the file no longer has goes only if all
    /// of the file was read, and none of the `skipped` games may be its damaged copy.
    pub fn finish(
        self,
        intake: &mut Intake,
        is_read_to_end: bool,
        skipped: &[Option<[String; 2]>],
    ) -> Outcome<()> {
        for &(old, new) in &self.superseded {
            let inherit =
                "INSERT OR IGNORE INTO owners SELECT file, ?2 FROM owners WHERE game = ?1";
            intake.db.prepare_cached(inherit)?.execute([old, new])?;
            // The file may have another game that is just like the old one.
            if !self.current.contains(&old) {
                intake.db.prepare_cached("DELETE FROM owners WHERE game = ?")?.execute([old])?;
                intake.released.insert(old);
            }
        }
        if !is_read_to_end || self.current.is_empty() {
            return Ok(());
        }
        let skipped: HashSet<&Option<[String; 2]>> = skipped.iter().collect();
        for &game in self.earlier.difference(&self.current) {
            let may_be_skipped = |old: Record| {
                let has_new_copy = intake.added_lines.contains(&line_hash(&old));
                !has_new_copy && (skipped.contains(&None) || skipped.contains(&Some(players(&old))))
            };
            if !skipped.is_empty() && readable_record(&intake.db, game)?.is_some_and(may_be_skipped)
            {
                continue;
            }
            for &file in &self.files {
                intake.release(file, game)?;
            }
        }
        Ok(())
    }
}

/// Tidies up after a folder that version 1 or 2 imported has been read again.
///
/// They did not note which of a folder's files a game came from, so the folder itself owns it. It
/// gives up each game that one of its files now owns, or has in a corrected form.
pub fn hand_over_to_files(intake: &mut Intake, folder: &str) -> Outcome<()> {
    const IS_OWNED_BY_A_FILE: &str = "SELECT 1 FROM owners JOIN files ON id = file
        WHERE game = ?1 AND file != ?2 AND import = (SELECT import FROM files WHERE id = ?2)";
    for file in files_at(intake, folder)? {
        for game in games_of(intake, file)? {
            let is_replaced =
                intake.db.prepare_cached(IS_OWNED_BY_A_FILE)?.exists(params![game, file])?
                    || readable_record(&intake.db, game)?
                        .is_some_and(|old| intake.added_lines.contains(&line_hash(&old)));
            if is_replaced {
                intake.release(file, game)?;
            }
        }
    }
    Ok(())
}

fn files_at(intake: &Intake, path: &str) -> Outcome<Vec<i64>> {
    let mut query = intake.db.prepare_cached("SELECT id FROM files WHERE path = ?")?;
    Ok(query.query_map([path], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

fn games_of(intake: &Intake, file: i64) -> Outcome<Vec<u32>> {
    intake.games("SELECT game FROM owners WHERE file = ?", [file])
}

/// Whether two games with one id share their moves or a player. Other databases in RenjuNet's format
/// number their games from 1 too.
fn is_same_game(old: &Record, new: &Record) -> bool {
    let new_players = players(new);
    let shares_player =
        players(old).iter().any(|name| !name.is_empty() && new_players.contains(name));
    shares_player || line_hash(old) == line_hash(new)
}

/// The comments on all the lines of a record.
fn comments(record: &Record) -> HashSet<&str> {
    let comments = record.entered().map(|node| record.node(node).notes().comment.as_str());
    comments.filter(|comment| !comment.is_empty()).collect()
}
