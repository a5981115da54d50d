//! Naming a player on the command line.

use wuzi_engine::Level;
use wuzi_play::{Player, Who};

#[test]
fn who_is_a_human_a_level_or_a_path() {
    assert_eq!("Human".parse(), Ok(Who::Human));
    assert_eq!("club".parse(), Ok(Who::Level(Level::Club)));
    let engine: Who = "./engines/pbrain-rapfi.exe".parse().unwrap();
    assert_eq!(engine.name(), "rapfi");
    assert_eq!(engine.to_string().parse(), Ok(engine));
    assert!("casul".parse::<Who>().unwrap_err().to_string().contains("casual"));
    assert!(Player::new(&Who::Human, None).is_none());
}
