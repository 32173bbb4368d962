format: 1
corrections:
  - question: 1
    accept: [bagging]
    note: The wording allowed it.
  - question: "2:10"
    key: B
  - question: twice
    credit: true
  - question: 8
    drop: true
