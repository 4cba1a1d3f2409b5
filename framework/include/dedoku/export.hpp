#pragma once

/// Marks what libdedoku exports.
#define DEDOKU_API __attribute__((visibility("default")))
