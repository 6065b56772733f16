title: "Train a tree aligner"
description: >
  Trains `tree_aligner` on an aligned parallel treebank, scores it on held-out pairs and packages
  it. Use your own treebank with `spacy project run all . --vars.treebank links.xml`.

vars:
  # Aligned pairs in any format that is read. The default is a small model-labelled sample.
  treebank: "assets/sample/links.xml"
  # Options for reading it, such as "--word-links intersect.align".
  reading: ""
  # The share of its pairs, from the end, that is kept for evaluation.
  held_out: 0.16
  preset: "fast"
  config: "configs/train.cfg"
  name: "tree_aligner"
  version: "0.1.0"
  gpu_id: -1
  # The public corpora that docs/accuracy.md lists, for `bundle`, `accuracy` and `benchmark`.
  corpora: "corpora"
  # Options for `benchmark`, such as the paths of installed peers.
  benchmark: ""

directories: ["corpus", "training", "metrics", "packages"]

assets:
  - dest: "assets/smultron.zip"
    url: "https://raw.githubusercontent.com/nltk/nltk_data/5db857e/packages/corpora/smultron.zip"
    checksum: "8743ff232d76aaf2ff8a10523503a659"
    extra: true
    description: >
      The public sample of SMULTRON 2.0, by Volk, Samuelsson and colleagues. Licence: CC BY-NC 2.5
      Switzerland, so for non-commercial use only.

workflows:
  all: [convert, train, evaluate, package]

# Commands that read the treebank never skip, since its trees are in files that `deps` cannot name.
# Quoted paths go through scripts/unquoted.py, since on Windows the quotes are passed on.
commands:
  - name: convert
    help: "Convert the treebank to .spacy files for training and evaluation"
    script:
      - &convert >-
        python scripts/unquoted.py scripts/split.py "${vars.treebank}" corpus
        --held-out ${vars.held_out} ${vars.reading}
    outputs: ["corpus/train.spacy", "corpus/dev.spacy"]
    no_skip: true

  - name: train
    help: "Convert the treebank and train a pipeline on it"
    script:
      - *convert
      - >-
        python scripts/unquoted.py -m spacy train "${vars.config}" --output training --gpu-id ${vars.gpu_id}
        --paths.train corpus/train.spacy --paths.dev corpus/dev.spacy
        --components.tree_aligner.preset ${vars.preset}
    outputs: ["training/model-best"]
    no_skip: true

  - name: evaluate
    help: "Score the pipeline on the held-out pairs"
    script:
      - >-
        python -m spacy evaluate training/model-best corpus/dev.spacy --gpu-id ${vars.gpu_id}
        --output metrics/scores.json
    deps: ["training/model-best", "corpus/dev.spacy"]
    outputs: ["metrics/scores.json"]

  - name: package
    help: "Build a wheel of the pipeline"
    script:
      - >-
        python -m spacy package training/model-best packages --build wheel --force
        --name ${vars.name} --version ${vars.version}
    deps: ["training/model-best"]
    no_skip: true

  - name: experiments
    help: "Make the Lingua-Align paper's tables and a learning curve on the treebank"
    script:
      - >-
        python scripts/unquoted.py -m spacy_treealign experiments "${vars.treebank}" ${vars.reading}
        --config configs/experiments.cfg --output experiments
    no_skip: true

  - name: smultron
    help: "Unpack the SMULTRON sample, after `spacy project assets --extra`"
    script:
      - "python -m zipfile -e assets/smultron.zip assets"
    deps: ["assets/smultron.zip"]
    no_skip: true

  - name: bundle
    help: "Rebuild the encoder's adapters and all bundled weights from the public corpora"
    script:
      - 'python scripts/unquoted.py scripts/bundle.py "${vars.corpora}"'
    no_skip: true

  - name: accuracy
    help: "Measure every preset on the benchmarks, and rewrite the tables in docs/accuracy.md"
    script:
      - 'python scripts/unquoted.py -m benchmarks.words "${vars.corpora}/bench"'
      - 'python scripts/unquoted.py -m benchmarks.phrases "${vars.corpora}/bench"'
      - 'python scripts/unquoted.py -m benchmarks.accuracy "${vars.corpora}/bench"'
    no_skip: true

  - name: benchmark
    help: "Time every preset through every interface, beside any installed peers"
    script:
      - 'python scripts/unquoted.py -m benchmarks.text "${vars.corpora}"'
      - 'python scripts/unquoted.py -m benchmarks.jobs "${vars.corpora}"'
      - 'python scripts/unquoted.py -m benchmarks.speed "${vars.corpora}/bench/europarl" ${vars.benchmark}'
    no_skip: true
