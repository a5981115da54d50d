//! Lets a newer copy of a file, or of one of RenjuNet's games, take the place of the older.

use std::collections::HashSet;

use rusqlite::params;
use wuzi_record::Record;

use super::Result;
use super::game_data::{line_hash, players, readable_record, record_bytes, renjunet_id};
use super::writer::{AddedGame, Writer};

/// What a file replaces. It is gathered while the file is read.
pub struct Replacement {
    /// The file's rows in the table of files: one for each import that has it.
    files: Vec<i64>,
    /// The games that the file had when it was last read.
    earlier: HashSet<u32>,
    /// The games that the file has now.
    current: HashSet<u32>,
    /// Stored games that have the RenjuNet id of a current game, each with that game.
    superseded: Vec<(u32, u32)>,
}

impl Replacement {
    /// Begins with the games that earlier imports took from this path.
    pub fn begin(writer: &Writer, path: &str) -> Result<Self> {
        let files = files_at(writer, path)?;
        let mut earlier = HashSet::new();
        for &file in &files {
            earlier.extend(games_of(writer, file)?);
        }
        Ok(Self { files, earlier, current: HashSet::new(), superseded: Vec::new() })
    }

    /// Notes a game that the file has now.
    pub fn note(&mut self, writer: &mut Writer, added: AddedGame, record: &Record) -> Result<()> {
        let game = added.game;
        self.current.insert(game);
        for &file in &self.files {
            writer.own(file, game)?;
        }
        let id = renjunet_id(record);
        let with_same_id = writer.ids("SELECT id FROM games WHERE renjunet_id = ?", [id])?;
        for &other in with_same_id.iter().filter(|other| !self.current.contains(other)) {
            if readable_record(&writer.db, other)?.is_none_or(|old| is_same_game(&old, record)) {
                self.superseded.push((other, game));
            }
        }
        if added.is_new {
            return Ok(());
        }
        // The game is the same, but its comments and details may be newer.
        let is_newer_copy = self.earlier.contains(&game) || with_same_id.contains(&game);
        if is_newer_copy {
            self.store_newer_copy(writer, game, record)?;
        }
        if is_newer_copy || id.is_some() {
            let names = writer.names.of(&writer.db, record)?;
            let update = "UPDATE games SET (black, white, renjunet_id) = (?2, ?3, ?4)
                WHERE id = ?1 AND (black, white, renjunet_id) IS NOT (?2, ?3, ?4)";
            let values = params![game, names.black, names.white, id];
            writer.db.prepare_cached(update)?.execute(values)?;
        }
        Ok(())
    }

    /// Puts a copy in place of the stored record, unless that would lose another file's comments.
    fn store_newer_copy(&self, writer: &Writer, game: u32, record: &Record) -> Result<()> {
        let bytes = record_bytes(record)?;
        let same = "SELECT 1 FROM records WHERE game = ? AND bytes = ?";
        if writer.db.prepare_cached(same)?.exists(params![game, bytes])? {
            return Ok(());
        }
        let owners = writer.ids("SELECT file FROM owners WHERE game = ?", [game])?;
        let is_shared = owners.iter().any(|&file| !self.files.contains(&i64::from(file)));
        let loses_comments = |old: Record| !comments(&old).is_subset(&comments(record));
        if is_shared && readable_record(&writer.db, game)?.is_some_and(loses_comments) {
            return Ok(());
        }
        let update = "UPDATE records SET bytes = ?2 WHERE game = ?1";
        writer.db.prepare_cached(update)?.execute(params![game, bytes])?;
        Ok(())
    }

    /// Releases the games that have been replaced. One that the file no longer has goes only if all
    /// of the file was read, and none of the `skipped` games may be its damaged copy.
    pub fn finish(
        self,
        writer: &mut Writer,
        is_read_to_end: bool,
        skipped: &[Option<[String; 2]>],
    ) -> Result<()> {
        for &(old, new) in &self.superseded {
            let inherit =
                "INSERT OR IGNORE INTO owners SELECT file, ?2 FROM owners WHERE game = ?1";
            writer.db.prepare_cached(inherit)?.execute([old, new])?;
            // The file may have another game that is just like the old one.
            if !self.current.contains(&old) {
                writer.db.prepare_cached("DELETE FROM owners WHERE game = ?")?.execute([old])?;
                writer.released.insert(old);
            }
        }
        if !is_read_to_end || self.current.is_empty() {
            return Ok(());
        }
        let skipped: HashSet<&Option<[String; 2]>> = skipped.iter().collect();
        for &game in self.earlier.difference(&self.current) {
            let may_be_skipped = |old: Record| {
                let has_new_copy = writer.added_lines.contains(&line_hash(&old));
                !has_new_copy && (skipped.contains(&None) || skipped.contains(&Some(players(&old))))
            };
            if !skipped.is_empty() && readable_record(&writer.db, game)?.is_some_and(may_be_skipped)
            {
                continue;
            }
            for &file in &self.files {
                writer.release(file, game)?;
            }
        }
        Ok(())
    }
}

/// Tidies up after a folder that version 1 or 2 imported has been read again.
///
/// Those versions did not note which of a folder's files a game came from, so the folder itself owns
/// the game. It gives up each game that one of its files now owns, or has in a corrected form.
pub fn hand_over_to_files(writer: &mut Writer, folder: &str) -> Result<()> {
    const IS_OWNED_BY_A_FILE: &str = "SELECT 1 FROM owners JOIN files ON id = file
        WHERE game = ?1 AND file != ?2 AND import = (SELECT import FROM files WHERE id = ?2)";
    for file in files_at(writer, folder)? {
        for game in games_of(writer, file)? {
            let is_owned =
                writer.db.prepare_cached(IS_OWNED_BY_A_FILE)?.exists(params![game, file])?;
            let has_new_copy = |old: Record| writer.added_lines.contains(&line_hash(&old));
            let is_replaced =
                is_owned || readable_record(&writer.db, game)?.is_some_and(has_new_copy);
            if is_replaced {
                writer.release(file, game)?;
            }
        }
    }
    Ok(())
}

fn files_at(writer: &Writer, path: &str) -> Result<Vec<i64>> {
    let mut query = writer.db.prepare_cached("SELECT id FROM files WHERE path = ?")?;
    Ok(query.query_map([path], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

fn games_of(writer: &Writer, file: i64) -> Result<Vec<u32>> {
    writer.ids("SELECT game FROM owners WHERE file = ?", [file])
}

/// Returns whether two games with one id share their moves or a player. The id is not enough, as other
/// databases in RenjuNet's format number their games from 1 too.
fn is_same_game(old: &Record, new: &Record) -> bool {
    let new_players = players(new);
    let shares_player =
        players(old).iter().any(|name| !name.is_empty() && new_players.contains(name));
    shares_player || line_hash(old) == line_hash(new)
}

/// Returns the comments on all the lines of a record.
fn comments(record: &Record) -> HashSet<&str> {
    let comments = record.node_ids().map(|node| record.node(node).notes().comment.as_str());
    comments.filter(|comment| !comment.is_empty()).collect()
}
