-- States the facts that guards and body limits test. facts.py has their format.
local settings = require("settings")
local sha256 = require("sha256")

-- The longest username and password that a Secret may hold make fewer characters than this.
local LONGEST_LOGIN = 512
local MAY_STREAM = { POST = true, PUT = true, PATCH = true, CONNECT = true }

-- Returns nil for a body of unknown length. Envoy does not say whether a request has a body, so
-- the hook waits for the end of those that seldom do. With no body there is no wait.
local function body_length(handle)
  local headers = handle:headers()
  local declared = headers:get("content-length")
  if declared then
    return declared:find("^%d+$") and tonumber(declared)
  elseif MAY_STREAM[headers:get(":method")] then
    return nil
  elseif headers:get("upgrade") then
    return 0
  end
  local body = handle:body()
  return body and body:length() or 0
end

local function request_facts(address_key, authorization, length)
  local login = ""
  if authorization and #authorization <= LONGEST_LOGIN then
    local token = authorization:match("^[Bb][Aa][Ss][Ii][Cc] +([%w+/]+)=*$")
    login = token and sha256(settings.salt .. token) or ""
  end
  local digits = length and string.format("%012x", math.min(length, 2 ^ 48 - 1)) or ""
  return address_key .. "," .. login .. "," .. digits
end

return { body_length = body_length, of_request = request_facts }
