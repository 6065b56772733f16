"""Trees, pairs of trees and the links between their nodes."""
