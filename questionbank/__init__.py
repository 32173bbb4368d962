"""The built-in questions, syllabus and blueprints."""
