"""Run Python with these arguments. On Windows, `spacy project` leaves their quotes on."""

import re
import subprocess
import sys

arguments = [re.sub(r'^"(.*)"$', r"\1", argument) for argument in sys.argv[1:]]
sys.exit(subprocess.call([sys.executable, *arguments]))
