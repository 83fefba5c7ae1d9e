#pragma once

#include <gadgetry/reproduce/reproduce.hpp>
