//! Short ways to a player who has come some way on the path.

use wuzi_coach::Topic;
use wuzi_coach::path::Step;
use wuzi_engine::Level;
use wuzi_play::{LiveGame, Who};
use wuzi_record::Record;
use wuzi_rules::{ByColor, Game, Rules};

use super::{BLACK_WINS, TestApp};

impl TestApp {
    /// Goes from the start screen through a lesson's pages to its first question.
    pub fn open_questions(&mut self, topic: Topic) {
        self.open_lesson(topic);
        while self.rect("page-next").is_some() {
            self.click("page-next");
        }
    }

    /// Goes from the start screen to a lesson, through its chapter on the Learn screen.
    pub fn open_lesson(&mut self, topic: Topic) {
        let step = Step::Lesson(topic);
        self.click("train");
        if self.rect(&step.id()).is_none() {
            self.click(&format!("chapter/{}", step.chapter().unwrap().name));
        }
        self.click(&step.id());
    }

    /// Gives the player a progress that holds only a win over each level, as Black and without help.
    pub fn record_wins(&mut self, levels: &[Level]) {
        let mut text = String::new();
        for level in levels {
            text += &format!(
                "[[games]]\nlevel = '{level}'\nresult = 'won'\nkind = '15x15 5 freestyle'\n"
            );
        }
        self.set_progress(&text);
    }

    /// Opens a game against a level in which the player has a four, and plays the five.
    pub fn beat(&mut self, level: Level) {
        let (earlier_moves, last_move) = BLACK_WINS.rsplit_once(' ').unwrap();
        let mut game = Game::new(Rules::GOMOKU);
        for name in earlier_moves.split_whitespace() {
            game.play(game.size().parse_point(name).unwrap()).unwrap();
        }
        let seats = ByColor { black: Who::Human, white: Who::Level(level) };
        self.open_game(LiveGame::resume(Record::from_game(&game), seats));
        self.play(last_move);
        self.frames(2);
    }
}
