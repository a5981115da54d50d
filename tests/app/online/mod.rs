//! Playing over a network.

mod club;
mod friend;
