-- Describes a path for the exclusions, in the hashes that exclusions.py expects.
local settings = require("settings")

local MODULUS, MULTIPLIER = settings.modulus, settings.multiplier
local LONGEST_PATH = 256

local function hash(text, value)
  value = value or 1
  for index = 1, #text do
    value = (value * MULTIPLIER + text:byte(index)) % MODULUS
  end
  return value
end

-- A backslash stands for each slash that only some backends see.
local function unescape(digits)
  return digits == "2f" and "\\" or string.char(tonumber(digits, 16)):lower()
end

-- These follow the patterns in model/exclusions.py, and each takes linear time.
local function is_ambiguous(path, escaped)
  return path:find("[/\\]%.%.?%f[/\\;%z]")
    or path:find("[/\\][/\\]")
    or path:find("/;[^/]*/")
    or path:find("\\;")
    or path:find(";[^/;]*\\")
    or escaped:find("%%3b[^%%/]*%%")
    or path:find("%z")
end

-- Lists what is true of a path as the most lenient backend reads it, for any host and this one.
return function(merged, host)
  local escaped = merged:lower()
  local path = escaped:gsub("%%(%x%x)", unescape)
  local value, length = hash(""), 0
  local facts = { value }
  for name in path:gmatch("[/\\]([^/\\;]+)") do
    length = length + 1 + #name
    if length > LONGEST_PATH then
      break
    end
    value = hash(name, hash("/", value))
    facts[#facts + 1] = value
  end
  if length <= LONGEST_PATH then
    facts[#facts + 1] = hash(";", value)
  end
  if is_ambiguous(path, escaped) then
    facts[#facts + 1] = hash("ambiguous")
    if path:find("[/\\]%.%.%f[/\\;%z]") then
      facts[#facts + 1] = hash("climbs")
    end
  end

  local offset, tags = hash(host), {}
  for index, fact in ipairs(facts) do
    tags[index] = string.format("%09d,%09d,", fact, (fact + offset) % MODULUS)
  end
  return table.concat(tags)
end
