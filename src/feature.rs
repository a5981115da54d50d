//! What a feature hands to the app.

use bevy::prelude::*;

use crate::platform::job::WorkerJob;

/// The one thing that a feature's folder exports. The rest of it is private, so the compiler stops
/// one feature from importing another.
pub struct Feature {
    /// Adds the feature's resources, systems and screens to the app.
    pub plugin: fn(&mut App),
    /// Lists the feature's jobs that run the engine. One that is left out would freeze a browser.
    pub engine_jobs: fn() -> Vec<WorkerJob>,
}
