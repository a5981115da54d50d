//! Playing over a network.

mod friend;
