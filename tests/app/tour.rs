//! A walk through every screen and state, for the test that nothing is clipped and for the pictures.

use wuzi::app::Headless;

/// Each step is `#id` to click, `@point` to play, `?id` to wait for, or keys.
const STEPS: &str = "
    #rules #page/1 #page/2 #page/3 #page/4 Escape
    #two-players Enter @h8 @a1 @i8 @a3 h ?advice @j8 @a5 @k8 @a7 @a7 @l8 ?graph
    #show-me #analyse ?candidate/0 Escape #start-screen
    #progress Escape
    #settings #change-keys #bind/undo w Escape Escape Escape
    #puzzles #lesson/9 Escape #puzzle/0 Escape Escape
    #play-computer #level/0 #level/1 #level/3 #level/4 #level/5 #game/0 #game/2 #line/0 #level/1
    #opponent/2 #opponent/1 #more #strict/1 #swap2/1 #clock/1 #clock/2 Escape
    Enter @h8 @h9 @j10 #swap2-add-two @c3 @c12 #swap2-black Enter Enter
    q Escape #offer-draw y
    Escape #set-up-position @h8 #play-on Escape
    Escape #save-as Escape
    Escape #my-games ?game/0
";

/// From the start screen of a new data folder. `look` is called there, and after each step.
pub fn walk(app: &mut Headless, mut look: impl FnMut(&mut Headless, &str)) {
    look(app, "start");
    for step in STEPS.split_whitespace() {
        match step.split_at(1) {
            ("#", id) => app.click(id),
            ("@", point) => app.click_point(app.game().size().parse_point(point).unwrap()),
            ("?", id) => app.wait_until(|app| app.rect(id).is_some()),
            _ => app.keys(step),
        }
        app.frames(1);
        look(app, step);
    }
}
