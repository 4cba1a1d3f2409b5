// Alternating inference chains: a graph of links, the search for its shortest chains, and their
// explanation. A technique says which links it allows, and calls report_chains() or
// report_loops().
#pragma once

#include <dedoku/sdk/chains/graph.hpp>
#include <dedoku/sdk/chains/groups.hpp>
#include <dedoku/sdk/chains/kept_graph.hpp>
#include <dedoku/sdk/chains/shape.hpp>
#include <dedoku/sdk/chains/steps.hpp>
