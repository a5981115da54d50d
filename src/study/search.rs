//! Finding games by a name.

use crate::record::Record;

/// The places of the games in which every word is part of a player's name or of the title.
pub fn games_named(games: &[Record], words: &str) -> Vec<usize> {
    let words = words.to_lowercase();
    let is_wanted = |game: &Record| {
        let (players, title) = (&game.info.players, &game.info.title);
        let text =
            format!("{} {} {title}", players.black.export_name(), players.white.export_name());
        let text = text.to_lowercase();
        words.split_whitespace().all(|word| text.contains(word))
    };
    (0..games.len()).filter(|&index| is_wanted(&games[index])).collect()
}
