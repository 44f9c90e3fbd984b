from tests.club.conftest import campaigns as campaigns, club as club, found as found, time as time
