//! How a newer copy of a file, or of one of RenjuNet's games, takes the place of the older.

use std::collections::HashSet;

use rusqlite::params;

use super::Outcome;
use super::facts::{line_hash, readable_record, renjunet_id, whole_bytes};
use super::intake::{Intake, Taken};
use crate::record::Record;
use crate::rules::Color;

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
            let update = "UPDATE records SET bytes = ?2 WHERE game = ?1 AND bytes != ?2";
            intake.db.prepare_cached(update)?.execute(params![game, whole_bytes(record)?])?;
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

    /// Releases the games that have been replaced. Those that the file no longer has go only if all
    /// of it was read, so that a download which was cut short costs nothing.
    pub fn finish(self, intake: &mut Intake, is_whole: bool) -> Outcome<()> {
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
        if is_whole && !self.current.is_empty() {
            for &game in self.earlier.difference(&self.current) {
                for &file in &self.files {
                    intake.release(file, game)?;
                }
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
    let names = |record: &Record| Color::BOTH.map(|color| record.info.players[color].export_name());
    let shares_player = names(old).iter().any(|name| !name.is_empty() && names(new).contains(name));
    shares_player || line_hash(old) == line_hash(new)
}
